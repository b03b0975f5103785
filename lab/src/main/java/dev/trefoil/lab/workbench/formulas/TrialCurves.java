package dev.trefoil.lab.workbench.formulas;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import dev.trefoil.formula.CurveForm;
import dev.trefoil.lab.arithmetic.PointList;
import dev.trefoil.lab.workbench.Cubic;
import dev.trefoil.lab.workbench.WorkbenchCurves;
import dev.trefoil.support.Curves;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Curves on which a formula is tried, with the points to try. They are the same at every check. */
record TrialCurves(String name, List<List<Point>> cases) {
  private static final int RANDOM_CURVES = 8;
  private static final int RANDOM_CASES = 4;
  private static final int MOST_EXHAUSTIVE = 4096;

  /**
   * Small fields come first, so that a counterexample can be followed by hand. The curves modulo 23
   * have points of order two. Random coefficients expose what a special one hides: with a = 2, the
   * term 6a − 3a² vanishes.
   */
  static List<TrialCurves> of(Purpose purpose) {
    boolean dik = purpose.form() == CurveForm.DIK;
    Random random = new Random(1);
    EllipticCurve named = EllipticCurve.named(dik ? "dik256k1" : "P-256");
    List<List<Point>> generic = new ArrayList<>();
    for (EllipticCurve curve : RandomCurves.of(purpose.form())) {
      generic.addAll(randomCases(purpose, curve, random));
    }
    return List.of(
        exhaustive(purpose, purpose.arity() == 1 ? 103 : 43, 9, 4),
        exhaustive(purpose, 23, dik ? 21 : 1, 1),
        new TrialCurves(
            named.name() + (dik ? ", where a = 2" : ", where a = −3"),
            randomCases(purpose, named, random)),
        new TrialCurves("Random 256-bit curves", generic));
  }

  /** Returns a user's chosen curve, unless the usual families have it, and then those. */
  static List<TrialCurves> startingWith(EllipticCurve chosen, Purpose purpose) {
    List<TrialCurves> all = new ArrayList<>(of(purpose));
    if (all.stream()
        .map(family -> family.cases.get(0).get(0).curve())
        .noneMatch(
            curve -> Cubic.of(curve).equals(Cubic.of(chosen)) && curve.p().equals(chosen.p()))) {
      Random random = new Random(4);
      all.add(
          0,
          Math.pow(chosen.p().doubleValue(), purpose.arity()) <= MOST_EXHAUSTIVE
              ? exhaustive(purpose, chosen, Curves.label(chosen))
              : new TrialCurves(
                  "Random points of " + Curves.label(chosen),
                  Stream.generate(() -> randomCases(purpose, chosen, random))
                      .limit(RANDOM_CURVES)
                      .flatMap(List::stream)
                      .toList()));
    }
    return all;
  }

  private static EllipticCurve curve(CurveForm form, BigInteger p, long a, long b) {
    return WorkbenchCurves.of(form, p, BigInteger.valueOf(a), BigInteger.valueOf(b));
  }

  private static TrialCurves exhaustive(Purpose purpose, int p, int a, int b) {
    return exhaustive(
        purpose, curve(purpose.form(), BigInteger.valueOf(p), a, b), "a curve modulo " + p);
  }

  private static TrialCurves exhaustive(Purpose purpose, EllipticCurve curve, String name) {
    List<Point> points = PointList.evenFirst(curve).toList();
    List<List<Point>> cases = new ArrayList<>();
    for (Point first : points) {
      if (purpose.arity() == 1) {
        cases.add(List.of(first));
      } else {
        points.stream().filter(q -> !q.equals(first)).forEach(q -> cases.add(List.of(first, q)));
      }
    }
    String each = purpose.arity() == 1 ? "Every point" : "Every pair";
    return new TrialCurves(each + " of " + name, cases);
  }

  private static List<List<Point>> randomCases(
      Purpose purpose, EllipticCurve curve, Random random) {
    Supplier<Point> point =
        () ->
            Stream.generate(() -> PointSample.nonZero(curve.p(), random))
                .flatMap(x -> curve.pointWithX(x, random.nextBoolean()).stream())
                .findFirst()
                .orElseThrow();
    return Stream.generate(() -> Stream.generate(point).distinct().limit(purpose.arity()).toList())
        .limit(RANDOM_CASES)
        .toList();
  }

  /** Made once, because each curve tests its prime. */
  private static final class RandomCurves {
    private static final List<EllipticCurve> DIK = create(CurveForm.DIK);
    private static final List<EllipticCurve> WEIERSTRASS = create(CurveForm.WEIERSTRASS);

    static List<EllipticCurve> of(CurveForm form) {
      return form == CurveForm.DIK ? DIK : WEIERSTRASS;
    }

    private static List<EllipticCurve> create(CurveForm form) {
      Random random = new Random(2);
      BigInteger p = EllipticCurve.named("brainpoolP256r1").p();
      return Stream.generate(() -> curve(form, p, random.nextLong(), random.nextLong()))
          .limit(RANDOM_CURVES)
          .toList();
    }
  }
}
