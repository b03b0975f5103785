package dev.trefoil.support;

import java.io.IOException;

/** Work on files or sockets that gives a result. */
@FunctionalInterface
public interface IoCall<T> {
  T run() throws IOException;
}
