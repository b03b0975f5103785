package dev.trefoil.jmh.harness;

import dev.trefoil.jmh.harness.RivalJobs.Lap;
import java.io.IOException;

/** One side of a comparison, which works only when it is given a turn. */
public interface Rival extends AutoCloseable {
  /** Repeats a job for so many nanoseconds, and at least once. */
  Lap run(String job, long nanos) throws IOException;

  /** Waits until its jobs are {@linkplain RivalJobs#ready ready}, and returns what they say. */
  String ready(boolean warmLanes) throws IOException;

  @Override
  default void close() {}

  /** Returns one that runs in this JVM. */
  static Rival here(RivalJobs jobs) {
    return new Rival() {
      @Override
      public Lap run(String job, long nanos) {
        return jobs.run(job, nanos);
      }

      @Override
      public String ready(boolean warmLanes) {
        return jobs.ready(warmLanes);
      }
    };
  }
}
