package dev.trefoil.lab.arithmetic;

import static java.math.BigInteger.valueOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.formula.LevelRunner;
import dev.trefoil.internal.formulas.Evaluation;
import dev.trefoil.internal.formulas.Formula;
import dev.trefoil.internal.formulas.Scheduler;
import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FieldInterpreterTest {
  private static final int P = 23;

  private static final Field<BigInteger> FIELD = new BigIntegerField(valueOf(P));

  private static Formula parse(String text) {
    return Formula.parse("test", List.of("x", "y"), List.of("z"), text);
  }

  private static Evaluation evaluation(Formula formula, int a, int b, int x, int y) {
    return new Evaluation(
        Scheduler.pack(formula, 2),
        valueOf(P),
        valueOf(a),
        valueOf(b),
        List.of(valueOf(x), valueOf(y)));
  }

  @ParameterizedTest
  @CsvSource({"0, 7", "1, 1", "5, 0", "22, 9"})
  void theLabAndTheEnginesAgreeWithPlainArithmetic(int a, int b) {
    Formula formula = parse("z = 3*a^2*b*x*y - 12*a*x^2 - y + 5*b - 7 - 9223372036854775807*x");
    FieldInterpreter<BigInteger> lab = new FieldInterpreter<>(FIELD, valueOf(a), valueOf(b));
    for (int x = 0; x < P; x++) {
      for (int y = 0; y < P; y++) {
        long huge = Math.floorMod(-Long.MAX_VALUE, P);
        int z = Math.floorMod(3 * a * a * b * x * y - 12 * a * x * x - y + 5 * b - 7 + huge * x, P);
        assertThat(lab.run(formula, List.of(valueOf(x), valueOf(y)))).contains(List.of(valueOf(z)));
        assertThat(evaluation(formula, a, b, x, y).run(LevelRunner.SEQUENTIAL))
            .containsExactly(valueOf(z));
      }
    }
  }

  @Test
  void aDivisionByZeroIsTold() {
    Formula formula = parse("z = x/(y - 3)");
    FieldInterpreter<BigInteger> lab = new FieldInterpreter<>(FIELD, valueOf(2), valueOf(2));
    assertThat(lab.run(formula, List.of(valueOf(1), valueOf(5)))).contains(List.of(valueOf(12)));
    assertThat(lab.run(formula, List.of(valueOf(1), valueOf(3)))).isEmpty();
    Evaluation byZero = evaluation(formula, 2, 2, 1, 3);
    assertThat(byZero.run(LevelRunner.SEQUENTIAL)).containsExactly(BigInteger.ZERO);
    assertThat(byZero.dividedByZero()).isTrue();
  }
}
