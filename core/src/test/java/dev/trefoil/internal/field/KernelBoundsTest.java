package dev.trefoil.internal.field;

import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.formula.LevelRunner;
import dev.trefoil.internal.constants.Curve25519;
import dev.trefoil.internal.formulas.Curve25519Formula;
import dev.trefoil.internal.formulas.Evaluation;
import dev.trefoil.internal.formulas.Kernel;
import dev.trefoil.internal.formulas.Schedule;
import dev.trefoil.internal.formulas.Scheduler;
import java.lang.reflect.Method;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Generated code against BigInteger, with every limb at the limit that the generator states. */
class KernelBoundsTest {
  private static final int ROUNDS = 400;

  private final Random random = new Random(2);
  private CurveField field;
  private WeierstrassKernels kernels;
  private BigInteger p;
  private BigInteger unit;
  private int limbCount;
  private int width;
  private long limbBound;
  private long topBound;

  static List<String> names() {
    return EllipticCurve.names();
  }

  private EllipticCurve open(String name) throws ReflectiveOperationException {
    EllipticCurve model = EllipticCurve.named(name).weierstrass();
    field = CurveField.of(model.p(), model.a(), model.b());
    kernels = field.kernels();
    describe(kernels, model.p());
    return model;
  }

  private void describe(ModularField generated, BigInteger prime)
      throws ReflectiveOperationException {
    p = prime;
    limbCount = generated.limbs();
    unit = BigInteger.ONE.shiftLeft(generated.radixBits()).modInverse(p);
    width = generated.getClass().getDeclaredField("WIDTH").getInt(null);
    limbBound = generated.getClass().getDeclaredField("LIMB_BOUND").getLong(null);
    topBound = generated.getClass().getDeclaredField("TOP_BOUND").getLong(null);
  }

  /** Half of the elements have one sign throughout, which makes the columns largest. */
  private long[] extreme() {
    long[] limbs = new long[limbCount];
    int style = random.nextInt(4);
    for (int i = 0; i < limbs.length; i++) {
      long bound = i == limbs.length - 1 ? topBound : limbBound;
      long[] choices = {
        bound, -bound, bound - random.nextInt(999), 0, -1, random.nextLong() % bound
      };
      limbs[i] = choices[style < 2 ? style : random.nextInt(style == 2 ? 2 : choices.length)];
    }
    return limbs;
  }

  private BigInteger value(long[] limbs) {
    BigInteger sum = ZERO;
    for (int i = limbs.length - 1; i >= 0; i--) {
      assertTrue(Math.abs(limbs[i]) <= (i == limbs.length - 1 ? topBound : limbBound));
      sum = sum.shiftLeft(width).add(BigInteger.valueOf(limbs[i]));
    }
    return sum.multiply(unit).mod(p);
  }

  @ParameterizedTest
  @MethodSource("names")
  void productsAndConversions(String name) throws ReflectiveOperationException {
    open(name);
    long[] result = field.element();
    for (int i = 0; i < 4 * ROUNDS; i++) {
      long[] a = extreme();
      long[] b = extreme();
      kernels.multiply(result, a, b);
      assertEquals(value(a).multiply(value(b)).mod(p), value(result));
      kernels.square(result, a);
      assertEquals(value(a).pow(2).mod(p), value(result));
      long[] words = field.toWords(kernels, a, field.plain());
      assertEquals(value(a), Words.toBigIntegerVartime(words));
      assertEquals(value(a), value(field.fromWords(kernels, words, field.plain())));
    }
  }

  @ParameterizedTest
  @MethodSource("names")
  void productsModuloTheOrder(String name) throws ReflectiveOperationException {
    BigInteger n = EllipticCurve.named(name).order();
    ModularField scalars = GeneratedFields.field(Words.keyVartime(n));
    describe(scalars, n);
    Modulus modulus = new Modulus(n);
    for (int i = 0; i < 4 * ROUNDS; i++) {
      long[] a = extreme();
      long[] b = extreme();
      BigInteger expected = value(a).multiply(value(b)).mod(n);
      long[] words = modulus.multiply(modulus.of(value(a)), modulus.of(value(b)));
      assertEquals(expected, Words.toBigIntegerVartime(words));
      scalars.multiply(a, a, b);
      assertEquals(expected, value(a));
      assertEquals(
          expected, Words.toBigIntegerVartime(modulus.wordsOf(scalars, a)).multiply(unit).mod(n));
    }
  }

  @ParameterizedTest
  @EnumSource(Curve25519Formula.class)
  void curve25519(Curve25519Formula formula) throws ReflectiveOperationException {
    EdwardsKernels edwards = new Curve25519Kernels();
    describe(edwards, Curve25519.P);
    Schedule schedule = Scheduler.pack(formula.formula(), 1);
    for (int i = 0; i < 10 * ROUNDS; i++) {
      long[][] e = new long[schedule.formula().inputs().size()][];
      Arrays.setAll(e, unused -> extreme());
      List<BigInteger> inputs = Arrays.stream(e).map(this::value).toList();
      switch (formula) {
        case DOUBLING -> edwards.twice(e[0], e[1], e[2], e[3]);
        case ADDITION -> edwards.addProjective(e[0], e[1], e[2], e[3], e[4], e[5], e[6], e[7]);
        case LADDER_STEP -> edwards.ladderStep(e[0], e[1], e[2], e[3], e[4]);
      }
      assertEquals(
          new Evaluation(schedule, p, Curve25519.A24, ZERO, inputs).run(LevelRunner.SEQUENTIAL),
          Arrays.stream(e, 0, 4).map(this::value).toList());
    }
  }

  @ParameterizedTest
  @MethodSource("names")
  void everyKernel(String name) throws ReflectiveOperationException {
    BigInteger a = open(name).a().multiply(kernels.twist().pow(4)).mod(p);
    assertThat(Kernel.Shape.of(a, p)).isNotEqualTo(Kernel.Shape.GENERAL);
    for (Kernel kernel : Kernel.values()) {
      Schedule schedule = Scheduler.pack(kernel.formula(Kernel.Shape.of(a, p)), 1);
      long[][] arguments = new long[schedule.formula().inputs().size()][];
      Class<?>[] types = new Class<?>[arguments.length];
      Arrays.fill(types, long[].class);
      Method method = WeierstrassKernels.class.getMethod(kernel.method(), types);
      for (int i = 0; i < ROUNDS; i++) {
        Arrays.setAll(arguments, unused -> extreme());
        List<BigInteger> inputs = Arrays.stream(arguments).map(this::value).toList();
        method.invoke(kernels, (Object[]) arguments);
        assertEquals(
            new Evaluation(schedule, p, ZERO, ZERO, inputs).run(LevelRunner.SEQUENTIAL),
            kernel.destinations().stream().map(index -> value(arguments[index])).toList());
      }
    }
  }
}
