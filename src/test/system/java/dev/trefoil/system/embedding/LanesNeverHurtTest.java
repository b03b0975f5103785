package dev.trefoil.system.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.testkit.Needs;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** When a real JVM turns to lanes, and when it must not. */
class LanesNeverHurtTest {
  private static final String FLAG = "--add-modules=jdk.incubator.vector ";
  private static final String LOADS = "-Xlog:class+load ";

  @TempDir Path folder;

  private String run(Path java, String options, String goal, int millis) throws Exception {
    String path = Programs.library() + File.pathSeparator + Programs.classPath("test-classes");
    return new Programs(folder)
        .run(java, options + "-cp", path, LaneUser.class.getName(), goal, String.valueOf(millis));
  }

  private String run(String options, String goal) throws Exception {
    return run(Programs.jdkTool("java"), options, goal, 0);
  }

  @Test
  void aShortProgramLoadsNoLaneCode() throws Exception {
    assertThat(run(FLAG + LOADS, "nothing"))
        .contains("P192Kernels")
        .doesNotContain("VectorCode", "P192Lanes", "DoubleVector");
  }

  @Test
  void enoughWorkOpensTheLanesWithTheSameResults() throws Exception {
    assertThat(run(FLAG, "in_use")).contains("same: true", "P-192: 4 SIMD lanes, in use");
  }

  /** With only C1, the warm-up would go on for a minute, and the program must end long before. */
  @Test
  void codeThatIsNotCompiledStaysUnusedAndKeepsNoJvmAlive() throws Exception {
    String c1ForLanes = "-XX:+UnlockDiagnosticVMOptions -XX:CompilerDirectivesFile=no-c2.json ";
    Files.writeString(
        folder.resolve("no-c2.json"), "[{match: \"*VectorCode.*\", c2: {Exclude: true}}]");
    assertThat(run(Programs.jdkTool("java"), FLAG + c1ForLanes, "warming_up", 2_500))
        .contains("same: true", "warming up");
  }

  @ParameterizedTest
  @CsvSource({
    "-Ddev.trefoil.lanes=on, without --add-modules jdk.incubator.vector",
    "--add-modules=jdk.incubator.vector -Ddev.trefoil.lanes=off, dev.trefoil.lanes is 'off'",
    "--add-modules=jdk.incubator.vector -XX:TieredStopAtLevel=1, optimizing compiler"
  })
  void saysWhyItStaysScalar(String options, String reason) throws Exception {
    assertThat(run(options + " ", "scalar,")).contains("same: true", reason);
  }

  @Test
  void withoutHardwareFmaEvenForcedLanesAreNeverLoaded() throws Exception {
    String later = System.getenv("JAVA25_HOME");
    Needs.require(later != null, "a JDK 25 in JAVA25_HOME");
    for (Path java : List.of(Programs.jdkTool("java"), Path.of(later, "bin", "java"))) {
      assertThat(run(java, FLAG + LOADS + "-XX:-UseFMA -Ddev.trefoil.lanes=on ", "scalar", 0))
          .contains("same: true", "no fused multiply-add")
          .doesNotContain("VectorCode");
    }
  }

  /** Shade's minimizeJar and its like keep only the classes that other classes name. */
  @Test
  void everyGeneratedClassIsNamedByAnother() throws IOException {
    Set<String> reached = new HashSet<>();
    Pattern name = Pattern.compile("dev/trefoil/[\\w/$]+");
    try (JarFile jar =
        new JarFile(
            Path.of(System.getProperty("trefoil.root"), "lib/target/trefoil-lib.jar").toFile())) {
      for (Deque<String> next = new ArrayDeque<>(List.of("dev/trefoil/crypto/Ecdh"));
          !next.isEmpty(); ) {
        var entry = jar.getEntry(next.pop() + ".class");
        if (entry != null && reached.add(entry.getName())) {
          String text =
              new String(jar.getInputStream(entry).readAllBytes(), StandardCharsets.ISO_8859_1);
          name.matcher(text).results().forEach(found -> next.add(found.group()));
        }
      }
      assertThat(
              jar.stream()
                  .map(entry -> entry.getName())
                  .filter(file -> file.matches(".*/lanes/.*(Lanes|VectorCode).class")))
          .hasSizeGreaterThan(14)
          .isSubsetOf(reached);
    }
  }
}
