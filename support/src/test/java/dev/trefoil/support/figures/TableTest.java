package dev.trefoil.support.figures;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TableTest {
  @Test
  void tablesAreMarkdown() {
    assertThat(new Table(1, "Curve", "Time").row("P-256", 7))
        .hasToString("| Curve | Time |\n| ----- | ---: |\n| P-256 |    7 |\n");
  }

  @Test
  void csvQuotesCellsAndDisarmsFormulas() {
    Table table = new Table(1, "Name", "Value").row("a, \"b\"", -12).row("=1+1", "-2+3");
    assertThat(table.toCsv()).isEqualTo("Name,Value\r\n\"a, \"\"b\"\"\",-12\r\n'=1+1,'-2+3\r\n");
  }
}
