package dev.trefoil.jmh;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StudiesCommandTest {
  @Test
  void setsEachPapersFiguresBesideOurs(@TempDir Path folder) throws IOException {
    Path page = folder.resolve("studies.html");
    Bench run = Bench.tiny("studies", "--only=kultinov,ravikumar,padma", "-o", page);
    assertThat(run.exit()).as(run.err()).isZero();
    assertThat(run.out())
        .contains("448 ms", "11.7, 11.3, 60", "70.77 s against 102.36 s", "undecided");
    assertThat(Files.readString(page)).contains("Table 7: ECDSA", "The best choices");
    assertThat(Jsoup.parse(page.toFile()).select("figcaption").eachText())
        .map(title -> title.split(":", 2)[0])
        .containsExactly(
            "Table 4",
            "Table 5",
            "Table 3",
            "Table 3",
            "Figure 2",
            "Figure 4",
            "Figure 5",
            "Figure 6",
            "Figure 1",
            "Figure 2",
            "Figure 3",
            "Figure 4",
            "Figure 5");
  }
}
