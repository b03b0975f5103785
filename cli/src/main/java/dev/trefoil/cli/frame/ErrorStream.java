package dev.trefoil.cli.frame;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InaccessibleObjectException;

/**
 * The process's standard error. The JVM has no switch for its warning about the Vector API, so when
 * the launcher asks for that, it filters descriptor 2. It then passes the real standard error as
 * another descriptor, on which our own messages keep their order and their terminal.
 */
final class ErrorStream {
  private static final String DESCRIPTOR = "trefoil.stderr.descriptor";
  private static final String TERMINAL = "trefoil.stderr.terminal";

  private ErrorStream() {}

  /** Opens it, without a buffer. */
  static OutputStream open() {
    Integer passed = Integer.getInteger(DESCRIPTOR);
    if (passed == null) {
      return new FileOutputStream(FileDescriptor.err);
    }
    try {
      // Opening /dev/fd/N fails on a socket, and would write a file at an offset of its own.
      Constructor<FileDescriptor> byNumber = FileDescriptor.class.getDeclaredConstructor(int.class);
      byNumber.setAccessible(true);
      return new FileOutputStream(byNumber.newInstance(passed));
    } catch (ReflectiveOperationException | InaccessibleObjectException onlyThroughTheFilter) {
      return new FileOutputStream(FileDescriptor.err);
    }
  }

  /** Returns whether it goes to a terminal. */
  static boolean isTerminal() {
    return Boolean.getBoolean(TERMINAL) || Tty.shows(Tty.ERROR);
  }
}
