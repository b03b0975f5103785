package dev.trefoil.messaging.home;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.trefoil.support.Cancellation;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;

/**
 * Tells which random names a living process is working on. A claim is a lock on the one byte of a
 * file that the name's first digits point to. The system frees it when its holder dies, and unlike
 * a process id it means the same in every container.
 */
public final class Claims {
  /** How many hexadecimal digits of a name count. */
  static final int DIGITS = 15;

  /** The bytes that stand for turns lie past those of all claims. */
  private static final long TURNS = 1L << (4 * DIGITS);

  /**
   * POSIX drops a process's locks when any of its descriptors for the file closes, so all threads
   * share one, which stays open while it has users.
   */
  private static final Map<Path, SharedChannel> OPEN = new HashMap<>();

  private static final class SharedChannel {
    final Path file;
    final FileChannel channel;
    int users;

    SharedChannel(Path file) throws IOException {
      this.file = file;
      channel = FileChannel.open(file, CREATE, READ, WRITE);
    }

    void leave() throws IOException {
      if (--users == 0) {
        OPEN.remove(file);
        channel.close();
      }
    }
  }

  private final Path home;

  Claims(Path home) {
    this.home = home;
  }

  /** Claims a new random name, until the result is closed. */
  public Closeable hold(String name) throws IOException {
    return tryHold(name).orElseThrow(() -> new IOException(name + " is already in use"));
  }

  /** Like {@link #hold}, for a name that may be taken. */
  public Optional<Closeable> tryHold(String name) throws IOException {
    return lock(position(name), false);
  }

  /**
   * Takes the turn to change what the register says of a message, unless another has it. A turn is
   * apart from the claim on the same id. Where no lock can be had, as in a backup that is
   * read-only, everyone has the turn.
   */
  Optional<Closeable> tryTurn(String id) {
    try {
      return lock(TURNS + position(id), false);
    } catch (IOException readOnly) {
      return Optional.of(() -> {});
    }
  }

  /** Waits for a message's turn, which nobody keeps for longer than a few syncs. */
  Closeable turn(String id) {
    while (true) {
      Optional<Closeable> turn = tryTurn(id);
      if (turn.isPresent()) {
        return turn.get();
      }
      try {
        Thread.sleep(1);
      } catch (InterruptedException e) {
        throw Cancellation.after(e);
      }
    }
  }

  private static long position(String name) {
    return HexFormat.fromHexDigitsToLong(name, 0, DIGITS);
  }

  /** Returns whether any process, this one included, has claimed a name. */
  public boolean isHeld(String name) throws IOException {
    if (!Files.exists(HomeFile.CLAIMS_LOCK.in(home))) {
      return false;
    }
    synchronized (OPEN) {
      Optional<Closeable> free = lock(position(name), true);
      if (free.isPresent()) {
        free.get().close();
      }
      return free.isEmpty();
    }
  }

  private Optional<Closeable> lock(long position, boolean onlyLooking) throws IOException {
    Path file = HomeFile.CLAIMS_LOCK.in(home.toRealPath());
    synchronized (OPEN) {
      SharedChannel shared = OPEN.containsKey(file) ? OPEN.get(file) : new SharedChannel(file);
      OPEN.put(file, shared);
      shared.users++;
      Optional<FileLock> lock = Optional.empty();
      try {
        lock = Optional.ofNullable(shared.channel.tryLock(position, 1, onlyLooking));
        return lock.map(held -> () -> release(shared, held));
      } catch (OverlappingFileLockException heldInThisProcess) {
        return Optional.empty();
      } finally {
        if (lock.isEmpty()) {
          shared.leave();
        }
      }
    }
  }

  private static void release(SharedChannel shared, FileLock lock) throws IOException {
    synchronized (OPEN) {
      if (lock.isValid()) {
        try {
          lock.release();
        } finally {
          shared.leave();
        }
      }
    }
  }
}
