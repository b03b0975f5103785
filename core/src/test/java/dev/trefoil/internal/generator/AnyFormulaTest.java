package dev.trefoil.internal.generator;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.trefoil.formula.LevelRunner;
import dev.trefoil.internal.field.ModularField;
import dev.trefoil.internal.field.Modulus;
import dev.trefoil.internal.formulas.Evaluation;
import dev.trefoil.internal.formulas.Formula;
import dev.trefoil.internal.formulas.Schedule;
import dev.trefoil.internal.formulas.Scheduler;
import dev.trefoil.internal.lanes.Extremes;
import dev.trefoil.internal.lanes.LaneKernels;
import java.io.ByteArrayOutputStream;
import java.lang.invoke.MethodHandles;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Compiles a formula that no curve uses, with large coefficients, and holds it against BigInteger.
 */
class AnyFormulaTest {
  private static final Random RANDOM = new Random(12);
  private static final BigInteger P = BigInteger.probablePrime(170, RANDOM);
  private static final Coefficients CURVE =
      new Coefficients(P, new BigInteger(169, RANDOM), P.subtract(BigInteger.TWO));

  private static final Schedule SCHEDULE =
      Scheduler.pack(
          Formula.parse(
              "trial",
              List.of("X", "Y", "Z"),
              List.of("X3", "Y3", "Z3"),
              """
              X3 = a*X + b^3*Y*Z + 5
              Y3 = (X + a^2*b*Z)*(Y - b*Z) - a
              Z3 = (9*X3 - 7*Y3)^2*Z
              """),
          4);

  @TempDir Path folder;

  private static List<BigInteger> expected(List<BigInteger> inputs) {
    return new Evaluation(SCHEDULE, P, CURVE.a(), CURVE.b(), inputs).run(LevelRunner.SEQUENTIAL);
  }

  /** Compiles classes into a neighbour's package, and makes an instance of the last. */
  private Object instance(Class<?> neighbour, JavaClass... types) throws Exception {
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "--add-modules=jdk.incubator.vector",
                "-proc:none",
                "-cp",
                System.getProperty("java.class.path")));
    List<String> names =
        Stream.of(types).map(type -> type.name().replace("VectorCode", "TrialVectors")).toList();
    for (int i = 0; i < types.length; i++) {
      String source = types[i].toString().replace("VectorCode", "TrialVectors");
      arguments.add(Files.writeString(folder.resolve(names.get(i) + ".java"), source).toString());
    }
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    assertEquals(
        0,
        ToolProvider.getSystemJavaCompiler()
            .run(null, null, errors, arguments.toArray(String[]::new)),
        errors::toString);
    Class<?> last = null;
    for (String name : names) {
      last =
          MethodHandles.privateLookupIn(neighbour, MethodHandles.lookup())
              .defineClass(Files.readAllBytes(folder.resolve(name + ".class")));
    }
    var constructor = last.getDeclaredConstructor();
    constructor.setAccessible(true);
    return constructor.newInstance();
  }

  private static void call(Object compiled, Object... arguments) throws Exception {
    compiled
        .getClass()
        .getMethod("trial", Stream.of(arguments).map(Object::getClass).toArray(Class<?>[]::new))
        .invoke(compiled, arguments);
  }

  @Test
  void onScalarLimbs() throws Exception {
    Routine routine = Routine.of("trial", SCHEDULE);
    ScalarLimbs limbs =
        ScalarLimbs.cheapest(P, trial -> new KernelCompiler<>(trial, CURVE, routine).cost());
    JavaClass type =
        new JavaClass(ScalarLimbs.PACKAGE, "TrialField", "public class %s extends ModularField");
    limbs.addKernels(type);
    new KernelCompiler<>(limbs, CURVE, routine).addTo(type);
    ModularField field = (ModularField) instance(ModularField.class, type);
    Modulus modulus = new Modulus(P);
    BigInteger radix = BigInteger.ONE.shiftLeft(field.radixBits());
    for (int round = 0; round < 50; round++) {
      List<BigInteger> inputs =
          Stream.generate(() -> new BigInteger(169, RANDOM)).limit(3).toList();
      long[][] all = new long[6][field.limbs()];
      IntStream.range(0, 3)
          .forEach(i -> field.unpack(all[i], modulus.of(inputs.get(i).multiply(radix))));
      call(field, (Object[]) all);
      assertEquals(
          expected(inputs),
          Stream.of(all)
              .skip(3)
              .map(out -> value(out, limbs.layout().width()).multiply(radix.modInverse(P)).mod(P))
              .toList());
    }
  }

  private static BigInteger value(long[] limbs, int width) {
    return IntStream.range(0, limbs.length)
        .mapToObj(i -> BigInteger.valueOf(limbs[i]).shiftLeft(i * width))
        .reduce(BigInteger.ZERO, BigInteger::add);
  }

  @Test
  void inFourLanes() throws Exception {
    VectorMethods vectors = new VectorMethods();
    List<Link> links = List.of(Link.of("trial", CURVE, SCHEDULE, 3));
    LaneLimbs limbs =
        LaneLimbs.cheapest(P, vectors, trial -> LevelCompiler.cost(trial, CURVE, links));
    JavaClass type =
        new JavaClass(LaneLimbs.PACKAGE, "TrialLanes", "public class %s extends LaneKernels");
    limbs.addField(type);
    LevelCompiler.addTo(type, limbs, CURVE, links);
    LaneKernels kernels = (LaneKernels) instance(LaneKernels.class, vectors.finish(), type);
    Extremes extremes = new Extremes(kernels, P);
    for (int round = 0; round < 50; round++) {
      double[] point = extremes.next(1);
      List<BigInteger> expected = expected(extremes.values(point, 1).subList(0, 3));
      kernels.start(point);
      call(kernels);
      kernels.finish(point);
      assertEquals(expected, extremes.values(point, 1).subList(0, 3));
    }
  }
}
