package dev.trefoil.fuzz.harness;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;

/** What one input may cost. Time is the thread's own, so a busy machine does not matter. */
public record Budget(Duration processorTime, long allocatedBytes) {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  /** Runs a target. An overrun counts only if it repeats, since a first call also builds tables. */
  public boolean run(Target target, byte[] input) throws Exception {
    for (boolean again = false; ; again = true) {
      SeededRandom.restart("input");
      long timeBefore = THREADS.getCurrentThreadCpuTime();
      long bytesBefore = THREADS.getCurrentThreadAllocatedBytes();
      boolean accepted = target.accepts(input);
      long nanos = THREADS.getCurrentThreadCpuTime() - timeBefore;
      long bytes = THREADS.getCurrentThreadAllocatedBytes() - bytesBefore;
      if (nanos <= processorTime.toNanos() && bytes <= allocatedBytes) {
        return accepted;
      }
      if (again) {
        throw new AssertionError(
            "an input of %,d bytes took %,d ms and allocated %,d bytes"
                .formatted(input.length, nanos / 1_000_000, bytes));
      }
    }
  }
}
