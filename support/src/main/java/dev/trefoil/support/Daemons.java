package dev.trefoil.support;

import dev.trefoil.internal.threads.Threads;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;

/** Background threads, and the sockets whose closing ends them. */
public final class Daemons {
  private Daemons() {}

  /** Returns a thread, not yet started, that does not keep the program alive. */
  public static Thread create(String name, Runnable work) {
    return Threads.daemon(name, work);
  }

  /**
   * Waits for a thread to end, unless it is this one. An interrupt is passed on to it, and kept.
   */
  public static void join(Thread thread) {
    if (!thread.equals(Thread.currentThread())) {
      Threads.joinAll(List.of(thread));
    }
  }

  /** Closes a socket that is being given up. */
  public static void closeQuietly(Closeable socket) {
    try {
      socket.close();
    } catch (IOException e) {
      // It is unusable either way, and there is nobody to tell.
    }
  }
}
