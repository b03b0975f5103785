package dev.trefoil.system.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.cli.Main;
import dev.trefoil.cli.frame.Terminal;
import dev.trefoil.testkit.Needs;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code trefoil bench} hands over to the benchmarks' jar. */
class BenchTest {
  private static final Path ROOT = Path.of(System.getProperty("trefoil.root"));
  private static final Path APPLICATION = ROOT.resolve("cli/target/trefoil.jar");

  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();

  @BeforeEach
  void needsTheJars() {
    Needs.require(
        Files.exists(APPLICATION) && Files.exists(ROOT.resolve("jmh/target/benchmarks.jar")),
        "the jars that mvn package builds");
  }

  private int trefoil(String... args) {
    return Main.run(Terminal.of(InputStream.nullInputStream(), out, err), args);
  }

  @Test
  void theManualsRunStillDrawsItsReport(@TempDir Path folder) {
    Path report = folder.resolve("report.html");
    String csv = ROOT.resolve("docs/research/amdahl.csv").toString();
    assertThat(trefoil("bench", "amdahl", "--from", csv, "-o", report.toString())).isZero();
    assertThat(out.toString(UTF_8))
        .contains("Threads lose, lanes win.", "2.03×", "times slower than one thread");
    assertThat(err.toString(UTF_8)).isEqualToIgnoringNewLines("Wrote " + report);
    assertThat(report).content(UTF_8).contains("<svg");
  }

  @Test
  void helpAndExitCodesAreTheBenchmarksOwn() {
    assertThat(trefoil("bench", "peers", "--help")).isZero();
    assertThat(out.toString(UTF_8)).contains("--provider");
    assertThat(trefoil("bench", "peers", "--curve", "P-1")).isEqualTo(2);
    assertThat(err.toString(UTF_8)).startsWith("trefoil: ").doesNotContain("\tat ");
  }

  @Test
  void theApplicationCarriesNoPeerAndNoJmh() throws IOException {
    try (ZipFile jar = new ZipFile(APPLICATION.toFile())) {
      assertThat(jar.stream().map(ZipEntry::getName))
          .contains("dev/trefoil/cli/Main.class")
          .noneMatch(name -> name.matches(".*(bouncycastle|corretto|openjdk/jmh).*"));
    }
  }
}
