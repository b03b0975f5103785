package dev.trefoil.internal.lanes;

import static java.math.BigInteger.ZERO;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.formula.CurveForm;
import dev.trefoil.formula.LevelRunner;
import dev.trefoil.formula.Packing;
import dev.trefoil.formula.PointOperation;
import dev.trefoil.formula.Projection;
import dev.trefoil.internal.constants.Curve25519;
import dev.trefoil.internal.field.Modulus;
import dev.trefoil.internal.field.Words;
import dev.trefoil.internal.formulas.Curve25519Formula;
import dev.trefoil.internal.formulas.Evaluation;
import dev.trefoil.internal.formulas.Formulas;
import dev.trefoil.internal.formulas.Kernel;
import dev.trefoil.internal.formulas.Schedule;
import dev.trefoil.internal.formulas.Scheduler;
import java.lang.reflect.Method;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Lane code against BigInteger, with every limb at the limit that the generator states. */
class LaneBoundsTest {
  private static final List<String> STUDY_CURVES = List.of("dik256k1", "dik384", "dik512");

  static List<String> names() {
    return EllipticCurve.names().subList(1, EllipticCurve.names().size());
  }

  private static WeierstrassLanes tuned(String name) {
    EllipticCurve model = EllipticCurve.named(name).weierstrass();
    return LaneSupport.weierstrass(model.p(), model.a(), model.b());
  }

  private static StudyLanes study(EllipticCurve curve) {
    LaneFormulas.requireSupport();
    return GeneratedLanes.study(Words.keyVartime(curve.p(), curve.a()));
  }

  static Stream<Arguments> fields() {
    return Stream.concat(
        Stream.concat(
            Stream.of(
                Arguments.of(
                    Named.of("Curve25519", LaneSupport.edwards(Curve25519.P)), Curve25519.P)),
            names().stream()
                .map(
                    name ->
                        Arguments.of(Named.of(name, tuned(name)), EllipticCurve.named(name).p()))),
        STUDY_CURVES.stream()
            .map(EllipticCurve::named)
            .map(c -> Arguments.of(Named.of("study " + c, study(c)), c.p())));
  }

  private static List<BigInteger> products(List<BigInteger> a, List<BigInteger> b, BigInteger p) {
    return IntStream.range(0, 4).mapToObj(i -> a.get(i).multiply(b.get(i)).mod(p)).toList();
  }

  @ParameterizedTest
  @MethodSource("fields")
  void productsAtTheCapacityAndCarriesAtTheLimit(LaneKernels kernels, BigInteger p) {
    Extremes extremes = new Extremes(kernels, p);
    long capacity = extremes.stated("CAPACITY");
    long root = (long) Math.sqrt((double) capacity);
    long limit = extremes.stated("CARRY_LIMIT");
    for (int round = 0; round < 150; round++) {
      long left = List.of(1L, root, capacity).get(round % 3);
      double[] a = extremes.next(left);
      double[] b = extremes.next(capacity / left);
      List<BigInteger> expected =
          products(extremes.values(a, left), extremes.values(b, capacity), p);
      double[] result = round % 2 == 0 ? a : b;
      kernels.multiply(result, a, b);
      assertEquals(expected, extremes.values(result, 1));

      a = extremes.next(root);
      expected = products(extremes.values(a, root), extremes.values(a, root), p);
      kernels.square(a, a);
      assertEquals(expected, extremes.values(a, 1));

      a = extremes.next(limit);
      expected = extremes.values(a, limit);
      kernels.carry(a);
      assertEquals(expected, extremes.values(a, 1));
    }
  }

  @ParameterizedTest
  @MethodSource("fields")
  void theWaysInAndOut(LaneKernels kernels, BigInteger p) {
    Extremes extremes = new Extremes(kernels, p);
    LaneCodec codec = new LaneCodec(kernels, new Modulus(p));
    for (int round = 0; round < 200; round++) {
      double[] bundle = extremes.next(1);
      List<BigInteger> values = extremes.values(bundle, 1);
      assertEquals(
          values,
          IntStream.range(0, 4)
              .mapToObj(i -> Words.toBigIntegerVartime(codec.get(bundle, i)))
              .toList());
      assertEquals(values, extremes.values(codec.constant(values.toArray(BigInteger[]::new)), 1));
    }
    BigInteger half = p.shiftRight(1);
    List<BigInteger> edges =
        List.of(ZERO, half, half.add(BigInteger.ONE), p.subtract(BigInteger.ONE));
    assertEquals(edges, extremes.values(codec.constant(edges.toArray(BigInteger[]::new)), 1));
  }

  @ParameterizedTest
  @MethodSource("names")
  void everyFormulaThatRunsAbreast(String name) throws ReflectiveOperationException {
    WeierstrassLanes kernels = tuned(name);
    BigInteger p = EllipticCurve.named(name).p();
    Extremes extremes = new Extremes(kernels, p);
    Kernel.Shape shape =
        kernels instanceof WeierstrassLanes.Windows ? Kernel.Shape.ZERO : Kernel.Shape.GENERAL;
    for (Kernel kernel :
        List.of(Kernel.ADD, Kernel.SUBTRACT, Kernel.CHORD, Kernel.TANGENT, Kernel.ADD_IN_RUN)) {
      Schedule schedule = Scheduler.pack(kernel.formula(shape), 1);
      double[][] bundles = new double[schedule.formula().inputs().size()][];
      Class<?>[] types = new Class<?>[bundles.length];
      Arrays.fill(types, double[].class);
      Method method = WeierstrassLanes.class.getMethod(kernel.method(), types);
      for (int round = 0; round < 24; round++) {
        Arrays.setAll(bundles, unused -> extremes.next(1));
        List<List<BigInteger>> before =
            Arrays.stream(bundles).map(b -> extremes.values(b, 1)).toList();
        method.invoke(kernels, (Object[]) bundles);
        for (int i = 0; i < 4; i++) {
          int lane = i;
          List<BigInteger> inputs = before.stream().map(values -> values.get(lane)).toList();
          assertEquals(
              new Evaluation(schedule, p, ZERO, ZERO, inputs).run(LevelRunner.SEQUENTIAL),
              kernel.destinations().stream()
                  .map(index -> extremes.values(bundles[index], 1).get(lane))
                  .toList());
        }
      }
    }
  }

  @ParameterizedTest
  @EnumSource(Curve25519Formula.class)
  void curve25519AbreastAndInLevels(Curve25519Formula formula) {
    BigInteger p = Curve25519.P;
    EdwardsLanes lanes = LaneSupport.edwards(p);
    Extremes extremes = new Extremes(lanes, p);
    Schedule schedule = Scheduler.pack(formula.formula(), 1);
    UnaryOperator<List<BigInteger>> expected =
        inputs ->
            new Evaluation(
                    schedule,
                    p,
                    Curve25519.A24,
                    ZERO,
                    inputs.subList(0, schedule.formula().inputs().size()))
                .run(LevelRunner.SEQUENTIAL);
    for (int round = 0; round < 100; round++) {
      double[][] b = Stream.generate(() -> extremes.next(1)).limit(8).toArray(double[][]::new);
      Supplier<List<BigInteger>> firstLane =
          () -> Stream.of(b).map(bundle -> extremes.values(bundle, 1).get(0)).toList();
      List<BigInteger> abreast = expected.apply(firstLane.get());
      List<BigInteger> inLevels =
          new ArrayList<>(
              expected.apply(
                  Stream.of(b[0], b[1])
                      .flatMap(bundle -> extremes.values(bundle, 1).stream())
                      .toList()));
      double[] chain = b[0].clone();
      lanes.start(chain);
      switch (formula) {
        case DOUBLING -> {
          lanes.twicePoint();
          lanes.twice(b[0], b[1], b[2], b[3]);
        }
        case ADDITION -> {
          lanes.addPoint(b[1]);
          lanes.addProjective(b[0], b[1], b[2], b[3], b[4], b[5], b[6], b[7]);
        }
        case LADDER_STEP -> {
          lanes.ladderLink(b[1], 0);
          lanes.ladderStep(b[0], b[1], b[2], b[3], b[4]);
          // The link's doubled point is four times the formula's, which is the same point.
          IntStream.range(0, 2).forEach(i -> inLevels.set(i, inLevels.get(i).shiftLeft(2).mod(p)));
        }
      }
      lanes.finish(chain);
      assertEquals(inLevels, extremes.values(chain, 1));
      assertEquals(abreast, firstLane.get().subList(0, 4));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"dik256k1", "dik384", "dik512"})
  void everyScheduleOfTheStudy(String name) {
    EllipticCurve curve = EllipticCurve.named(name);
    StudyLanes kernels = study(curve);
    Extremes extremes = new Extremes(kernels, curve.p());
    for (Projection projection :
        List.of(Projection.HOMOGENEOUS, Projection.LOPEZ_DAHAB, Projection.JACOBIAN)) {
      for (PointOperation operation : PointOperation.values()) {
        for (int round = 0; round < 30; round++) {
          Packing packing = Packing.values()[round % 3];
          Schedule schedule = Formulas.schedule(CurveForm.DIK, projection, operation, packing);
          double[] first = extremes.next(1);
          double[] second = extremes.next(1);
          List<BigInteger> inputs =
              Stream.of(first, second)
                  .flatMap(b -> extremes.values(b, 1).stream().limit(3))
                  .limit(schedule.formula().inputs().size())
                  .toList();
          kernels.start(first);
          kernels.run(Formulas.number(projection, operation, packing), second);
          kernels.finish(first);
          assertEquals(
              new Evaluation(schedule, curve.p(), curve.a(), ZERO, inputs)
                  .run(LevelRunner.SEQUENTIAL),
              extremes.values(first, 1).subList(0, 3));
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource("names")
  void aScanPicksEveryDigit(String name) {
    WeierstrassLanes kernels = tuned(name);
    Extremes extremes = new Extremes(kernels, EllipticCurve.named(name).p());
    double[] picked = kernels.element();
    double[] table =
        Stream.generate(() -> extremes.next(1)).limit(32).flatMapToDouble(Arrays::stream).toArray();
    for (int digit = -63; digit <= 63; digit += 2) {
      int[] digits = {digit, -digit, 1, -63};
      IntStream.range(0, 4).forEach(lane -> kernels.setDigit(lane, digits[lane]));
      kernels.pickOwn(picked, table, 0, picked.length, 32, true);
      for (int i = 0; i < picked.length; i++) {
        int own = digits[i % 4];
        assertTrue(picked[i] == Integer.signum(own) * table[Math.abs(own) / 2 * picked.length + i]);
      }
    }
  }
}
