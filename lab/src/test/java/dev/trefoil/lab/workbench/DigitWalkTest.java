package dev.trefoil.lab.workbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Method;
import dev.trefoil.curve.Point;
import dev.trefoil.curve.Strategy;
import dev.trefoil.formula.Projection;
import dev.trefoil.support.Curves;
import dev.trefoil.support.Meter;
import dev.trefoil.support.TypedNumbers;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DigitWalkTest {
  private static final EllipticCurve TOY = Curves.parse("toy103");

  private static DigitWalk walk(EllipticCurve curve, Method method, long k) {
    Strategy strategy = new Strategy(Projection.HOMOGENEOUS, method);
    return DigitWalk.of(curve, strategy, BigInteger.valueOf(k), Meter.NONE);
  }

  private static Digit last(DigitWalk walk) {
    return walk.digits().get(walk.digits().size() - 1);
  }

  @ParameterizedTest
  @EnumSource(Method.class)
  void theDigitsSpellTheScalarAndEveryPointIsItsMultiple(Method method) {
    List<Point> multiples =
        Stream.iterate(TOY.infinity(), point -> TOY.add(point, TOY.basePoint())).limit(97).toList();
    for (int k = -20; k <= 200; k++) {
      DigitWalk walk = walk(TOY, method, k);
      List<Digit> digits = new ArrayList<>(walk.digits());
      if (method == Method.RTL) {
        Collections.reverse(digits);
      }
      int spelt = 0;
      for (Digit digit : digits) {
        spelt = spelt * digit.radix() + digit.value();
        Stream.concat(Stream.of(digit.result()), digit.helper().stream())
            .forEach(
                m ->
                    assertThat(m.point())
                        .isEqualTo(multiples.get(Math.floorMod(m.factor().intValue(), 97))));
      }
      assertThat(spelt).isEqualTo(Math.abs(k));
      assertThat(last(walk).result().factor()).isEqualTo(k);
    }
  }

  @ParameterizedTest
  @EnumSource(Method.class)
  void reachesPadmasPoint(Method method) {
    DigitWalk walk = walk(Curves.parse(Curves.WEIERSTRASS_TOY), method, 1000);
    assertThat(last(walk).result()).hasToString("1000G = (1802, 1053)");
  }

  @Test
  void theNonAdjacentFormOf87() {
    DigitWalk walk = walk(TOY, Method.NAF, 87);
    assertThat(walk.digits()).extracting(Digit::value).containsExactly(1, 0, -1, 0, -1, 0, 0, -1);
    assertThat(last(walk).work()).containsExactly("2·44G = 88G", "88G − G = 87G");
    assertThat(last(walk).cost()).hasToString("7 doublings, 3 additions: 146 products");
  }

  @Test
  void theStripShowsTheCurrentDigitOfALongScalar() {
    DigitWalk walk = walk(TOY, Method.RTL, Long.MAX_VALUE);
    for (int current : List.of(0, 31, 62)) {
      assertThat(walk.drawDigits(current, 400, 50).spots())
          .hasSize(12)
          .anyMatch(spot -> spot.id() == current);
    }
  }

  @Test
  void overlongScalarsAreRefusedWithTheLimit() {
    assertThat(TypedNumbers.integer("k", "0x" + "f".repeat(256)).bitLength()).isEqualTo(1024);
    assertThatThrownBy(() -> TypedNumbers.integer("k", "0x1" + "0".repeat(256)))
        .hasMessageContaining("1,024 bits");
    assertThatThrownBy(() -> TypedNumbers.integer("k", "9".repeat(1_000_000)))
        .hasMessageContaining("1,024 bits");
  }
}
