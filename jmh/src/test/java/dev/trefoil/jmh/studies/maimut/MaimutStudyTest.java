package dev.trefoil.jmh.studies.maimut;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.jmh.Bench;
import org.junit.jupiter.api.Test;

class MaimutStudyTest {
  @Test
  void writesEveryTableBesideThePapersFigures() {
    Bench run = Bench.tiny("studies", "--only", "maimut,curves");
    assertThat(run.exit()).as(run.err()).isZero();
    assertThat(run.out())
        .contains("special-barrett", "4.6 ms", "always p + 1", "network, 9 layers", "3635")
        .contains("Schoof alone", "the named curves' rule", "57.3 bits");
  }
}
