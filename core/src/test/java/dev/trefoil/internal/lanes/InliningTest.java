package dev.trefoil.internal.lanes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.testkit.Slow;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Past a certain size C2 stops inlining the Vector API, and a method gives the right results a
 * hundred times more slowly. Such code allocates its vectors, which this sees without a clock.
 */
class InliningTest {
  @Test
  @Slow
  void everyLaneMethodEndsUpWithoutAllocating(@TempDir Path folder) throws Exception {
    Path log = folder.resolve("log");
    Process jvm =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--add-modules=" + LaneSupport.MODULE,
                "-XX:+PrintCompilation",
                "-XX:Tier4InvocationThreshold=1000",
                "-XX:Tier4CompileThreshold=2000",
                "-cp",
                System.getProperty("java.class.path"),
                Probe.class.getName())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    int exit = jvm.waitFor();
    List<String> lines = Files.readAllLines(log);
    // A method that C1 gives up on can stay at its first tier for good.
    assertThat(lines)
        .noneMatch(line -> line.contains("VectorCode") && line.contains("COMPILE SKIPPED"));
    assertThat(lines.stream().filter(line -> line.contains("still allocates")))
        .singleElement()
        .asString()
        .contains("planted");
    assertThat(exit).isZero();
  }

  /** Calls each method until it stops allocating, or the compiler has long had nothing to do. */
  static final class Probe {
    private static final com.sun.management.ThreadMXBean THREADS =
        (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final int CALLS = 50;
    private static double[][] escaped = new double[1][];

    public static void main(String[] unused) throws Exception {
      List<Method> methods = new ArrayList<>(List.of(VectorCode.class.getDeclaredMethods()));
      methods.removeIf(
          method -> method.getParameterCount() == 0 || !Modifier.isStatic(method.getModifiers()));
      methods.add(Probe.class.getDeclaredMethod("planted", double[].class));
      Map<Method, Object[]> left = new LinkedHashMap<>();
      methods.forEach(method -> left.put(method, arguments(method)));
      long compiled = 0;
      for (int round = 0, idle = 0; idle < 100 && (left.size() > 1 || round < 100); round++) {
        left.entrySet().removeIf(entry -> allocated(entry.getKey(), entry.getValue()) < CALLS * 32);
        Thread.sleep(round < 40 ? 0 : 100);
        long now = ManagementFactory.getCompilationMXBean().getTotalCompilationTime();
        idle = now == compiled ? idle + 1 : 0;
        compiled = now;
      }
      left.keySet()
          .forEach(method -> System.out.println("\n" + method.getName() + " still allocates"));
    }

    /** Allocates as one boxed vector would. */
    static void planted(double[] r) {
      escaped[0] = Arrays.copyOf(r, 4);
    }

    private static Object[] arguments(Method method) {
      int length = method.getName().startsWith("sum") ? 24 : 512;
      return Arrays.stream(method.getParameterTypes())
          .map(
              type ->
                  type == int.class
                      ? (Object) 4
                      : type == double.class ? (Object) 1.0 : new double[length])
          .toArray();
    }

    private static long allocated(Method method, Object[] arguments) {
      long before = THREADS.getCurrentThreadAllocatedBytes();
      try {
        for (int i = 0; i < CALLS; i++) {
          method.invoke(null, arguments);
        }
      } catch (ReflectiveOperationException e) {
        throw new AssertionError(e);
      }
      return THREADS.getCurrentThreadAllocatedBytes() - before;
    }
  }
}
