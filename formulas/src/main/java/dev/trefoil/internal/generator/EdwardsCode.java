package dev.trefoil.internal.generator;

import dev.trefoil.internal.constants.Curve25519;
import dev.trefoil.internal.formulas.Curve25519Formula;
import dev.trefoil.internal.formulas.Formula;
import dev.trefoil.internal.formulas.Kernel;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes the classes behind Ed25519 and X25519. */
final class EdwardsCode {
  private static final Coefficients CURVE =
      new Coefficients(Curve25519.P, Curve25519.A24, BigInteger.ZERO);

  /** Scalar limbs multiply by the ladder's constant within a sum. */
  private static final Coefficients WITH_WORD =
      new Coefficients(Curve25519.P, Curve25519.A24, BigInteger.ZERO, 17);

  private static final String POINT = "X1 Y1 Z1 T1";
  private static final String RESULT = "X3 Y3 Z3 T3";

  /** For one multiplier. Each result overwrites the first inputs. */
  private static final List<Routine> ROUTINES =
      List.of(
          routine("twice", Curve25519Formula.DOUBLING.formula()),
          routine(
              "twiceWithoutT", parse("X1 Y1 Z1", "X3 Y3 Z3", Curve25519Formula.DOUBLING.text())),
          routine("addProjective", Curve25519Formula.ADDITION.formula()),
          routine(
              "addAffine",
              parse(
                  POINT + " X2 Y2 D2",
                  RESULT,
                  Curve25519Formula.ADDITION.text().replace("Z1*Z2", "Z1"))),
          routine("ladderStep", Curve25519Formula.LADDER_STEP.formula()));

  private EdwardsCode() {}

  private static Formula parse(String inputs, String outputs, String text) {
    return Formula.parse(
        "Edwards formula", List.of(inputs.split(" ", -1)), List.of(outputs.split(" ", -1)), text);
  }

  private static Routine routine(String method, Formula formula) {
    return new Routine(
        method, formula, IntStream.range(0, formula.outputs().size()).boxed().toList());
  }

  private static <B> int cost(LimbFormat<B> limbs, Coefficients curve) {
    return ROUTINES.stream()
        .mapToInt(routine -> new KernelCompiler<>(limbs, curve, routine).cost())
        .sum();
  }

  static JavaClass kernels() {
    ScalarLimbs limbs = ScalarLimbs.cheapest(Curve25519.P, trial -> cost(trial, WITH_WORD));
    JavaClass type =
        new JavaClass(
            ScalarLimbs.PACKAGE,
            "Curve25519Kernels",
            "/** Curve25519 on " + limbs.layout() + ". */\nfinal class %s extends EdwardsKernels");
    limbs.addKernels(type);
    type.getter("EdwardsKernels fresh()", "new " + type.name() + "()");
    Stream.concat(
            ROUTINES.stream(),
            Stream.of(Kernel.ADD, Kernel.SUBTRACT)
                .map(kernel -> Routine.of(kernel, Kernel.Shape.GENERAL)))
        .forEach(routine -> new KernelCompiler<>(limbs, WITH_WORD, routine).addTo(type));
    return type;
  }

  static JavaClass lanes(VectorMethods vectors) {
    String[] any = {Link.START, "twicePoint", "addPoint"};
    List<Link> links =
        List.of(
            Link.packed("twicePoint", CURVE, Curve25519Formula.DOUBLING.formula(), 4)
                .following(any)
                .running(256),
            Link.packed("addPoint", CURVE, Curve25519Formula.ADDITION.formula(), 4)
                .following(any)
                .running(64),
            Link.parse(
                    "ladderLink",
                    CURVE,
                    "X2 Z2 X3 Z3",
                    "U",
                    "X4 Z4 X5 Z5",
                    Curve25519Formula.ladderInLanes())
                .following(Link.START, "ladderLink")
                .swapping("X3 Z3 X2 Z2")
                .running(256));
    LaneLimbs limbs =
        LaneLimbs.cheapest(
            Curve25519.P,
            vectors,
            trial -> LevelCompiler.cost(trial, CURVE, links) + cost(trial, CURVE));
    JavaClass type =
        new JavaClass(
            LaneLimbs.PACKAGE,
            "Curve25519Lanes",
            "/** Curve25519 on " + limbs + ". */\nfinal class %s extends EdwardsLanes");
    limbs.addField(type);
    limbs.addScans(type);
    limbs.addSwap(type);
    ROUTINES.forEach(routine -> new KernelCompiler<>(limbs, CURVE, routine).addTo(type));
    LevelCompiler.addTo(type, limbs, CURVE, links);
    return type;
  }
}
