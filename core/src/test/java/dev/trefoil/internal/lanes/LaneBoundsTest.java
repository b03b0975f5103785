package dev.trefoil.internal.lanes;

import static java.math.BigInteger.ZERO;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.formula.LevelRunner;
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
import org.junit.jupiter.params.provider.MethodSource;

/** Lane code against BigInteger, with every limb at the limit that the generator states. */
class LaneBoundsTest {
  private final Random random = new Random(4);
  private VectorKernels kernels;
  private BigInteger p;

  static List<String> names() {
    return EllipticCurve.names().subList(1, EllipticCurve.names().size());
  }

  private long bound(int limb) {
    return limb == kernels.limbs - 1 ? kernels.topBound : kernels.limbBound;
  }

  private double[] extreme() {
    double[] bundle = new double[kernels.lanes * kernels.limbs];
    for (int lane = 0; lane < kernels.lanes; lane++) {
      int style = random.nextInt(4);
      for (int i = 0; i < kernels.limbs; i++) {
        long[] choices = {bound(i), -bound(i), bound(i) - 1, 0, random.nextLong() % bound(i)};
        bundle[i * kernels.lanes + lane] =
            choices[style < 2 ? style : random.nextInt(choices.length)];
      }
    }
    return bundle;
  }

  private BigInteger value(double[] bundle, int lane) {
    BigInteger sum = ZERO;
    for (int i = kernels.limbs - 1; i >= 0; i--) {
      double limb = bundle[i * kernels.lanes + lane];
      assertTrue(limb == Math.rint(limb) && Math.abs(limb) <= bound(i));
      sum = sum.shiftLeft(kernels.width).add(BigInteger.valueOf((long) limb));
    }
    return sum.mod(p);
  }

  @ParameterizedTest
  @MethodSource("names")
  void everyKernel(String name) throws ReflectiveOperationException {
    EllipticCurve model = EllipticCurve.named(name).weierstrass();
    kernels = VectorSupport.kernels(model).orElseThrow();
    p = model.p();
    for (Kernel kernel : List.of(Kernel.ADD, Kernel.SUBTRACT, Kernel.CHORD, Kernel.TANGENT)) {
      Schedule schedule = Scheduler.pack(kernel.formula(Kernel.Shape.GENERAL), 1);
      double[][] after = new double[schedule.formula().inputs().size()][];
      Class<?>[] types = new Class<?>[after.length];
      Arrays.fill(types, double[].class);
      Method method = VectorKernels.class.getDeclaredMethod(kernel.method(), types);
      for (int round = 0; round < 16; round++) {
        Arrays.setAll(after, unused -> extreme());
        List<double[]> before = Arrays.stream(after).map(double[]::clone).toList();
        method.invoke(kernels, (Object[]) after);
        for (int i = 0; i < kernels.lanes; i++) {
          int lane = i;
          List<BigInteger> inputs = before.stream().map(bundle -> value(bundle, lane)).toList();
          assertEquals(
              new Evaluation(schedule, p, ZERO, ZERO, inputs).run(LevelRunner.SEQUENTIAL),
              kernel.destinations().stream().map(index -> value(after[index], lane)).toList());
        }
      }
    }
  }
}
