package dev.trefoil.jmh.harness;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.security.GeneralSecurityException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** What one {@link Rival} can be asked to time. */
public abstract class RivalJobs {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  /** Keeps the compiler from dropping a call. */
  volatile @Nullable Object result;

  /** Some calls in a row, with their time and the bytes that they allocated on the Java heap. */
  public record Lap(long calls, long nanos, long bytes) {
    static final Lap NONE = new Lap(0, 0, 0);

    Lap plus(Lap other) {
      return new Lap(calls + other.calls, nanos + other.nanos, bytes + other.bytes);
    }

    /** Returns the nanoseconds of a call. */
    public double each() {
      return (double) nanos / calls;
    }
  }

  /** Makes a job's next input, which is not timed, and returns the call to time. */
  public abstract Callable<?> next(String job) throws GeneralSecurityException;

  /**
   * Returns a line on what runs the jobs, such as a version.
   *
   * @param warmLanes whether first to reach the path that a program takes once it has run for long
   */
  public abstract String ready(boolean warmLanes);

  /** Repeats a job until its calls have taken so long, and at least once. */
  final Lap run(String job, long nanos) {
    Lap total = Lap.NONE;
    try {
      do {
        Callable<?> call = next(job);
        long bytes = THREADS.getCurrentThreadAllocatedBytes();
        long start = System.nanoTime();
        Object outcome = call.call();
        long time = System.nanoTime() - start;
        long allocated = THREADS.getCurrentThreadAllocatedBytes() - bytes;
        result = outcome;
        total = total.plus(new Lap(1, time, allocated));
      } while (total.nanos < nanos);
    } catch (Exception e) {
      throw new IllegalStateException(job + " failed: " + e.getMessage(), e);
    }
    return total;
  }
}
