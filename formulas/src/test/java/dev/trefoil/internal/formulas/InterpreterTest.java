package dev.trefoil.internal.formulas;

import static java.math.BigInteger.valueOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.formula.LevelRunner;
import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InterpreterTest {
  private static final int P = 23;

  /** A field that reduces at once, and so keeps every default. */
  private static final Field<Integer> EAGER =
      new Field<>() {
        @Override
        public Integer of(BigInteger value) {
          return value.intValue();
        }

        @Override
        public BigInteger toBigInteger(Integer element) {
          return valueOf(element);
        }

        @Override
        public boolean isZero(Integer element) {
          return element == 0;
        }

        @Override
        public Integer add(Integer left, Integer right) {
          return (left + right) % P;
        }

        @Override
        public Integer subtract(Integer left, Integer right) {
          return (left - right + P) % P;
        }

        @Override
        public Integer multiply(Integer left, Integer right) {
          return left * right % P;
        }

        @Override
        public Integer invert(Integer element) {
          return valueOf(element).modInverse(valueOf(P)).intValue();
        }
      };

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
  void bothWaysToSumAgreeWithPlainArithmetic(int a, int b) {
    Formula formula = parse("z = 3*a^2*b*x*y - 12*a*x^2 - y + 5*b - 7 - 9223372036854775807*x");
    Interpreter<Integer> eager = new Interpreter<>(EAGER, valueOf(a), valueOf(b));
    for (int x = 0; x < P; x++) {
      for (int y = 0; y < P; y++) {
        long huge = Math.floorMod(-Long.MAX_VALUE, P);
        int z = Math.floorMod(3 * a * a * b * x * y - 12 * a * x * x - y + 5 * b - 7 + huge * x, P);
        assertThat(eager.run(formula, List.of(x, y))).contains(List.of(z));
        assertThat(evaluation(formula, a, b, x, y).run(LevelRunner.SEQUENTIAL))
            .containsExactly(valueOf(z));
      }
    }
  }

  @Test
  void aDivisionByZeroIsTold() {
    Formula formula = parse("z = x/(y - 3)");
    Interpreter<Integer> eager = new Interpreter<>(EAGER, valueOf(2), valueOf(2));
    assertThat(eager.run(formula, List.of(1, 5))).contains(List.of(12));
    assertThat(eager.run(formula, List.of(1, 3))).isEmpty();
    Evaluation byZero = evaluation(formula, 2, 2, 1, 3);
    assertThat(byZero.run(LevelRunner.SEQUENTIAL)).containsExactly(BigInteger.ZERO);
    assertThat(byZero.dividedByZero()).isTrue();
  }
}
