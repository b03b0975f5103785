package dev.trefoil.jmh.ciphers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.jmh.Bench;
import dev.trefoil.jmh.harness.Result;
import dev.trefoil.jmh.harness.ResultsCsv;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.Base64;
import java.util.Map;
import org.assertj.core.data.Percentage;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CiphersCommandTest {
  @Test
  void printsTimeCpuMemoryAndSize() {
    Bench run = Bench.tiny("ciphers", "--only=shared-key,bulk", "--forks=0");
    assertThat(run.exit()).as(run.err()).isZero();
    assertThat(run.out())
        .containsPattern(
            "3DES-CBC +\\| encrypt +\\| 112 bits( \\| +[\\d.,]+ .?s){2} \\|.*B \\| +32 B")
        .contains("HPKE starts from a public key");
  }

  @ParameterizedTest
  @CsvSource({
    "AES_CBC,48",
    "TRIPLE_DES,32",
    "AES_GCM,44",
    "ELGAMAL_TUNED,131",
    "HPKE,97",
    "RSA_OAEP,384"
  })
  void eachCipherReallyDecrypts(CipherChoice choice, int size) throws GeneralSecurityException {
    try (Encrypter encrypter = choice.open(16)) {
      byte[] message = encrypter.decrypt();
      encrypter.encrypt();
      assertThat(encrypter.decrypt()).hasSize(16).isEqualTo(message);
      assertThat(encrypter.ciphertextBytes()).isEqualTo(size);
    }
  }

  @ParameterizedTest
  @CsvSource({"p224,80", "p256,91", "p256-jdk,91", "rsa2048,294"})
  void eachSchemeSignsAtItsStatedSize(String scheme, int keyBytes) throws GeneralSecurityException {
    SignatureBenchmark benchmark = new SignatureBenchmark();
    benchmark.scheme = scheme;
    benchmark.open();
    benchmark.verify();
    assertThat(benchmark.publicKeyBytes()).isEqualTo(keyBytes);
  }

  private static String saved(Document page, String name) {
    String link = page.selectFirst("a[download=" + name + "]").attr("href");
    return new String(
        Base64.getDecoder().decode(link.substring(link.indexOf(',') + 1)), StandardCharsets.UTF_8);
  }

  @Test
  void theFirstReleasesResultsDrawThePapersFigures(@TempDir Path folder) throws Exception {
    Path csv = Path.of(getClass().getResource("/ciphers-0.1.0.csv").toURI());
    Path report = folder.resolve("report.html");
    Bench run = Bench.run("ciphers", "--from", csv, "-o", report);
    assertThat(run.exit()).as(run.err()).isZero();
    Document page = Jsoup.parse(report.toFile());
    assertThat(page.select("figcaption").eachText())
        .map(title -> title.split(":", 2)[0])
        .containsExactly(
            "Figure 6", "Figure 7", "Figure 8", "Encrypting 1 MiB", "Keys and signatures");
    assertThat(page.select("td:contains(narrow the gap) + td").text()).isEqualTo("fails");
    assertThat(page.text()).doesNotContain("this machine", "NaN");

    Result aes = ResultsCsv.read(csv).get(CipherBenchmark.of("encrypt", CipherChoice.AES_CBC, 16));
    Map.of(
            "figure-6.csv",
            aes.time().value(),
            "figure-7.csv",
            100 * aes.counter("cpu.cores") / 2,
            "figure-8.csv",
            aes.counter("gc.alloc.rate.norm"))
        .forEach(
            (name, value) -> {
              String[] row = saved(page, name).lines().toList().get(1).split(",", -1);
              assertThat(row[0]).isEqualTo("AES-128-CBC");
              assertThat(Double.parseDouble(row[2]))
                  .isCloseTo(value, Percentage.withPercentage(0.001));
            });
    assertThat(saved(page, "figure-8.svg")).contains(">Figure 8: memory</text>", ">RSA-3072-OAEP<");
    assertThat(saved(page, "figure-8-plain.svg"))
        .contains(">RSA-3072-OAEP<")
        .doesNotContain("memory</text>");
  }

  @Test
  void anotherBenchmarksResultsAreRefused() throws Exception {
    Bench run =
        Bench.run(
            "ciphers", "--from", Path.of(getClass().getResource("/amdahl-0.1.0.csv").toURI()));
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("another benchmark's results").hasLineCount(1);
  }
}
