package dev.trefoil.jmh;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
  }
}
