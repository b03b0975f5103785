package dev.trefoil.internal.formulas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.trefoil.formula.CurveForm;
import dev.trefoil.formula.Packing;
import dev.trefoil.formula.PointOperation;
import dev.trefoil.formula.Projection;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class FormulaTest {
  private static Formula parse(String text) {
    return Formula.parse("test", List.of("x", "y"), List.of("z"), text);
  }

  @Test
  void constantsCostNoProductAndRepeatsAreShared() {
    assertThat(parse("unused = x*y\nz = 3*a*x^2 - (2*x)^2*(y + 1) + b"))
        .hasToString("z_1 = x^2\nz_2 = y + 1\nz_3 = z_1*z_2\nz = 3*a*z_1 - 4*z_3 + b\n");
  }

  @Test
  void readsTextAsPeopleSaveIt() {
    assertThat(parse("\uFEFF# note\r\n\r\nz = x² − 2·y  # more\r\n"))
        .hasToString(parse("z = x^2 - 2*y").toString());
  }

  @ParameterizedTest
  @EnumSource(Projection.class)
  void printsWhatItCanRead(Projection projection) {
    for (PointOperation operation : PointOperation.values()) {
      String text =
          Formulas.schedule(CurveForm.DIK, projection, operation, Packing.PAPER)
              .formula()
              .toString();
      assertThat(Formulas.parse("", projection, operation, text)).hasToString(text);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "z = x y | Line 1: expected an operator (write products with *) at column 7",
        "z = (x | expected ')'",
        "z = w | w has no value yet",
        "x = y | x already has a value",
        "w = x | add z",
        "z = x^0 | from 1 to 64",
        "z = x^65 | from 1 to 64",
        "z = x^y | expected a whole number at column 7",
        "z = x + | expected a name at column 8",
        "z = 2: | expected an operator (write products with *) at column 6",
        "z x | expected '='",
        "z = a^33*b^32 | above 64",
        "z = 99999999999999999999*x | does not fit",
        "z = (a^64)^2 | above 64"
      })
  void faultsAreNamed(String text, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> parse(text))
        .withMessageContaining(message);
  }

  @Test
  void limitsAreStated() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> parse("z = " + "(".repeat(60_000)))
        .withMessageContaining("limit of 64");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> parse(" ".repeat(70_000)))
        .withMessageContaining("65536");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> parse("z = x" + "*y".repeat(2000)))
        .withMessageContaining("1000 operations");
  }

  @Test
  void theLimitsThemselvesAreAllowed() {
    String deep = "(".repeat(64) + "x" + ")".repeat(64);
    assertThat(parse("z = " + deep + " + " + deep)).hasToString("z = 2*x\n");
    assertThat(parse("z = x^1" + " ".repeat(65_536 - 7))).hasToString("z = x\n");
    assertThat(parse("z = a^32*b^32*x^64").count(Step.Kind.PRODUCT)).isEqualTo(6);
    assertThat(parse("z = x" + "*y".repeat(1000)).steps()).hasSize(1000);
    String hundred =
        IntStream.rangeClosed(1, 50)
            .mapToObj(i -> "a^%1$d*x + b^%1$d*y".formatted(i))
            .collect(Collectors.joining(" + ", "z = ", ""));
    assertThat(parse(hundred).steps()).hasSize(1);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> parse(hundred + " + 1"))
        .withMessageContaining("100 terms");
  }

  @Test
  void signsQuotientsPowersAndNamesMeanWhatTheySay() {
    assertThat(parse("k_9 = 90\nz = -x/y + k_9*x^3 + 0*y + y - y"))
        .hasToString("z_1 = 1/y\nz_2 = x*z_1\nz_3 = x^2\nz_4 = z_3*x\nz = -z_2 + 90*z_4\n");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> parse("z = x\n\n?"))
        .withMessageStartingWith("Line 3:");
  }
}
