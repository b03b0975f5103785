package dev.trefoil.internal.formulas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class LeastConstantTest {
  private static Formula parse(String text) {
    return Formula.parse("test", List.of("x"), List.of("y"), text);
  }

  @Test
  void theLeastConstantIsOneThatItsListingCanSpell() {
    String least = "y = -9223372036854775807*x";
    assertThat(parse(parse(least).toString())).hasToString(parse(least).toString());
    assertThatThrownBy(() -> parse(least + " - x")).hasMessageContaining("63 bits");
  }
}
