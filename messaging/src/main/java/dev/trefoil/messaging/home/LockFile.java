package dev.trefoil.messaging.home;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.trefoil.support.Cancellation;
import dev.trefoil.support.IoCall;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** A lock among threads and processes. The system frees it when its holder dies. */
public final class LockFile implements AutoCloseable {

  /**
   * POSIX drops a process's lock when any of its descriptors for the file closes, so only the
   * thread that holds the file's permit may open it.
   */
  private static final Map<Path, Semaphore> PERMITS = new ConcurrentHashMap<>();

  private static final Duration PATIENCE = Duration.ofMinutes(1);

  private final Semaphore permit;
  private final FileChannel channel;

  private LockFile(Semaphore permit, FileChannel channel) {
    this.permit = permit;
    this.channel = channel;
  }

  /** Runs the work while holding the lock. */
  public static <T> T holding(Path file, IoCall<T> work) throws IOException {
    LockFile lock =
        tryLock(file, PATIENCE)
            .orElseThrow(() -> new IOException("another program keeps " + file + " locked"));
    try {
      return work.run();
    } finally {
      lock.close();
    }
  }

  /** Takes the lock, unless someone else keeps it for the whole wait. */
  public static Optional<LockFile> tryLock(Path file, Duration wait) throws IOException {
    return tryLock(file, wait, false);
  }

  /** Returns whether someone keeps the lock for the whole wait. It needs no right to write. */
  static boolean isHeld(Path file, Duration wait) throws IOException {
    Optional<LockFile> free = tryLock(file, wait, true);
    if (free.isPresent()) {
      free.get().close();
    }
    return free.isEmpty();
  }

  private static Optional<LockFile> tryLock(Path file, Duration wait, boolean onlyLooking)
      throws IOException {
    long deadline = System.nanoTime() + wait.toNanos();
    Path real = Store.folderOf(file).toRealPath().resolve(file.getFileName());
    Semaphore permit = PERMITS.computeIfAbsent(real, path -> new Semaphore(1, true));
    try {
      return permit.tryAcquire(wait.toNanos(), TimeUnit.NANOSECONDS)
          ? lockAmongProcesses(real, permit, deadline, onlyLooking)
          : Optional.empty();
    } catch (InterruptedException e) {
      throw Cancellation.after(e);
    }
  }

  private static Optional<LockFile> lockAmongProcesses(
      Path file, Semaphore permit, long deadline, boolean onlyLooking)
      throws IOException, InterruptedException {
    LockFile lock;
    try {
      lock =
          new LockFile(
              permit, onlyLooking ? FileChannel.open(file) : FileChannel.open(file, CREATE, WRITE));
    } catch (IOException e) {
      permit.release();
      throw e;
    }
    boolean locked = false;
    try {
      locked = lock.channel.tryLock(0, Long.MAX_VALUE, onlyLooking) != null;
      while (!locked && System.nanoTime() - deadline < 0) {
        Thread.sleep(5);
        locked = lock.channel.tryLock(0, Long.MAX_VALUE, onlyLooking) != null;
      }
      return locked ? Optional.of(lock) : Optional.empty();
    } finally {
      if (!locked) {
        lock.close();
      }
    }
  }

  @Override
  public void close() throws IOException {
    try {
      channel.close();
    } finally {
      permit.release();
    }
  }
}
