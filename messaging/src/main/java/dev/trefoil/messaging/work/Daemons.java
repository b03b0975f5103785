package dev.trefoil.messaging.work;

import java.io.Closeable;
import java.io.IOException;

/** Background threads, and the sockets whose closing ends them. */
public final class Daemons {
  private Daemons() {}

  /** Returns a thread, not yet started, that does not keep the program alive. */
  public static Thread create(String name, Runnable work) {
    Thread thread = new Thread(work, name);
    thread.setDaemon(true);
    return thread;
  }

  /** Waits for a thread to end. An interruption does not cut the wait short, and stays set. */
  public static void join(Thread thread) {
    boolean interrupted = false;
    while (thread.isAlive() && !thread.equals(Thread.currentThread())) {
      try {
        thread.join();
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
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
