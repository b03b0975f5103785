package dev.trefoil.internal.generator;

import dev.trefoil.internal.formulas.Kernel;
import java.util.Arrays;
import java.util.List;

/** Writes the classes behind the tuned engine for one short Weierstrass curve. */
final class WeierstrassCode {
  /** A multiplication doubles about five times for each addition. */
  private static final int DOUBLINGS_PER_ADDITION = 5;

  /**
   * What the lanes run four of at a time: in batches, and on the quarters of a fixed base's table.
   */
  private static final List<Kernel> ABREAST =
      List.of(Kernel.ADD, Kernel.SUBTRACT, Kernel.CHORD, Kernel.TANGENT, Kernel.ADD_IN_RUN);

  private final Target target;
  private final Coefficients coefficients;

  WeierstrassCode(Target target) {
    this.target = target;
    coefficients = target.twisted();
  }

  private <B> KernelCompiler<B> compile(LimbFormat<B> limbs, Kernel kernel) {
    return new KernelCompiler<>(limbs, coefficients, Routine.of(kernel, target.shape()));
  }

  ScalarLimbs scalarLimbs() {
    return ScalarLimbs.cheapest(target.p(), this::cost);
  }

  int cost(ScalarLimbs limbs) {
    int cost = 0;
    for (Kernel kernel : Kernel.values()) {
      int own = compile(limbs, kernel).cost();
      cost +=
          kernel == Kernel.TWICE
              ? DOUBLINGS_PER_ADDITION * own
              : kernel == Kernel.ADD_AFFINE ? own : 0;
    }
    return cost;
  }

  JavaClass kernels() {
    ScalarLimbs limbs = scalarLimbs();
    JavaClass type =
        new JavaClass(
            ScalarLimbs.PACKAGE,
            target.className("Kernels"),
            "/** %s on %s. */\npublic class %%s extends WeierstrassKernels"
                .formatted(target.name(), limbs.layout()));
    limbs.addKernels(type);
    new LimbMoves(limbs.layout()).addLookUp(type);
    type.getter("WeierstrassKernels fresh()", "new " + type.name() + "()");
    type.getter("java.math.BigInteger twist()", JavaClass.bigInteger(target.twist()));
    Arrays.stream(Kernel.values()).forEach(kernel -> compile(limbs, kernel).addTo(type));
    return type;
  }

  JavaClass lanes(VectorMethods vectors) {
    boolean windows = target.shape() == Kernel.Shape.ZERO;
    List<Link> links =
        windows ? WeierstrassLinks.windows(coefficients) : WeierstrassLinks.ladder(coefficients);
    LaneLimbs limbs =
        LaneLimbs.cheapest(
            target.p(),
            vectors,
            trial ->
                LevelCompiler.cost(trial, coefficients, links)
                    + ABREAST.stream().mapToInt(kernel -> compile(trial, kernel).cost()).sum());
    JavaClass type =
        new JavaClass(
            LaneLimbs.PACKAGE,
            target.className("Lanes"),
            "/** %s on %s. */\nfinal class %%s extends WeierstrassLanes.%s"
                .formatted(target.name(), limbs, windows ? "Windows" : "Ladder"));
    limbs.addField(type);
    limbs.addScans(type);
    ABREAST.forEach(kernel -> compile(limbs, kernel).addTo(type));
    LevelCompiler.addTo(type, limbs, coefficients, links);
    return type;
  }
}
