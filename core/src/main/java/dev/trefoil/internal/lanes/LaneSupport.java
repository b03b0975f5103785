package dev.trefoil.internal.lanes;

import dev.trefoil.internal.field.Words;
import java.math.BigInteger;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds out whether this JVM may run lanes at all. No descriptor can name the Vector API, since
 * even an optional dependency on an incubating module makes users' builds warn. So the generated
 * classes are named directly, which keeps tools from dropping them, and touched only once it is
 * found.
 */
public final class LaneSupport {
  /** The system property: {@code off}, {@code auto}, or {@code on} to skip the warm-up in tests. */
  public static final String PROPERTY = "dev.trefoil.lanes";

  /** The module that the JVM must be started with. */
  public static final String MODULE = "jdk.incubator.vector";

  private static final String MODE = System.getProperty(PROPERTY, "auto");

  /** Whether secrets go to the lanes at once, without evidence that they are compiled. */
  static final boolean FORCED = MODE.equalsIgnoreCase("on");

  private LaneSupport() {}

  /** Looks only when asked, so that a short program pays nothing. */
  private static final class Found {
    static final String OBSTACLE = findObstacle();
  }

  /** Returns why lanes cannot run here and what to do about it, or nothing if they can. */
  public static Optional<String> obstacle() {
    return Found.OBSTACLE.isEmpty() ? Optional.empty() : Optional.of(Found.OBSTACLE);
  }

  private static String findObstacle() {
    Optional<Module> vectors = ModuleLayer.boot().findModule(MODULE);
    String vm = System.getProperty("java.vm.info", "");
    if (!FORCED && !MODE.equalsIgnoreCase("auto")) {
      return "the property %s is '%s'; remove it, or make it 'auto'".formatted(PROPERTY, MODE);
    } else if (vectors.isEmpty()) {
      return "Java was started without --add-modules " + MODULE + "; add that option";
    } else if (!hasHardwareFma()) {
      return "this JVM has no fused multiply-add in hardware; in a virtual machine, pass the host's"
          + " processor features through, and do not give -XX:-UseFMA";
    }
    LaneSupport.class.getModule().addReads(vectors.get());
    try {
      if (VectorCode.vectorLength() < LaneKernels.LANES && !FORCED) {
        return "this processor's vectors hold fewer than four doubles; lanes need AVX2 or its like";
      }
    } catch (LinkageError e) {
      return "their code does not load (" + e + "); use the whole jar, on a JDK that it supports";
    }
    return FORCED || (vm.startsWith("mixed mode") && !vm.contains("emulated-client"))
        ? ""
        : "this JVM runs without HotSpot's optimizing compiler; remove -Xint or -XX:TieredStopAtLevel";
  }

  /**
   * Without the instruction, the JDK computes on {@code BigDecimal}, which is slow and leaks. That
   * code answers every NaN with {@link Double#NaN}, while a processor passes on the NaN's own bits.
   */
  private static boolean hasHardwareFma() {
    long marked = Double.doubleToRawLongBits(Double.NaN) | 0x3D1C;
    return Double.doubleToRawLongBits(Math.fma(Double.longBitsToDouble(marked), 1, 1)) == marked;
  }

  /** Returns Curve25519's lanes, if they may run. */
  public static @Nullable EdwardsLanes edwards(BigInteger p) {
    return Found.OBSTACLE.isEmpty() ? GeneratedLanes.edwards(Words.keyVartime(p)) : null;
  }

  /** Returns a short Weierstrass curve's lanes, if it has generated ones and they may run. */
  public static @Nullable WeierstrassLanes weierstrass(BigInteger p, BigInteger a, BigInteger b) {
    return Found.OBSTACLE.isEmpty() ? GeneratedLanes.tuned(Words.keyVartime(p, a, b)) : null;
  }
}
