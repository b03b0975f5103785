package dev.trefoil.internal.threads;

import dev.trefoil.internal.lanes.VectorSupport;
import dev.trefoil.internal.weierstrass.TunedBatch;
import dev.trefoil.internal.weierstrass.TunedGroup;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;

/** Decides whether a block runs in SIMD lanes or on the scalar kernels. */
public final class LaneChoice {
  /**
   * Lane code is very slow until HotSpot has compiled it, which takes a second or two. So a process
   * uses it only once it has asked for enough operations to win that time back.
   */
  static final int WORTH_COMPILING = 16_384;

  /** Two lanes gain nothing. A processor with four also has fused multiply-add. */
  private static final int MIN_VECTOR_LENGTH = 4;

  private static final AtomicLong REQUESTED = new AtomicLong();

  private LaneChoice() {}

  /** Counts a call's operations, and tells whether they should run in lanes. */
  public static boolean lanesFor(int operations) {
    return REQUESTED.addAndGet(operations) >= WORTH_COMPILING && obstacle().isEmpty();
  }

  /** Returns a group's multiplications. Users' own curves have no lanes. */
  public static TunedBatch multiplier(TunedGroup group, boolean lanes) {
    return lanes ? group.laneBatch().orElseGet(group::scalarBatch) : group.scalarBatch();
  }

  /** Says in a line which path this process takes, and why. */
  public static String describe() {
    if (!obstacle().isEmpty()) {
      return "scalar, because " + obstacle();
    }
    String lanes = VectorSupport.vectorLength() + " SIMD lanes";
    return REQUESTED.get() >= WORTH_COMPILING
        ? lanes
        : String.format(
            Locale.ROOT, "scalar until %,d operations, then %s", WORTH_COMPILING, lanes);
  }

  private static String obstacle() {
    String mode = System.getProperty("java.vm.info", "");
    if (VectorSupport.vectorLength() == 0) {
      return "Java was started without --add-modules jdk.incubator.vector";
    } else if (VectorSupport.vectorLength() < MIN_VECTOR_LENGTH) {
      return "this processor's vectors hold fewer than four doubles";
    } else if (!mode.startsWith("mixed mode") || mode.contains("emulated-client")) {
      return "this JVM runs without HotSpot's optimizing compiler";
    }
    return "";
  }
}
