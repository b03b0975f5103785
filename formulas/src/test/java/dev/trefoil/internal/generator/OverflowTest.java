package dev.trefoil.internal.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.internal.constants.NamedCurves;
import java.math.BigInteger;
import org.junit.jupiter.api.Test;

class OverflowTest {
  private static final Target SECP256K1 =
      Target.of(
          NamedCurves.ALL.stream()
              .filter(c -> c.name().equals("secp256k1"))
              .findFirst()
              .orElseThrow());

  @Test
  void limbsWithoutRoomAreRefused() {
    for (LimbLayout layout :
        new LimbLayout[] {
          new LimbLayout(SECP256K1.p(), 5, 62, true),
          new LimbLayout(SECP256K1.p(), 5, 57, false),
          new LimbLayout(SECP256K1.p(), 5, 51, false)
        }) {
      assertThatThrownBy(() -> new WeierstrassCode(SECP256K1).cost(new ScalarLimbs(layout)))
          .isInstanceOf(OverflowException.class);
    }
  }

  @Test
  void aSumThatFitsIsNotCarried() {
    String source = new WeierstrassCode(SECP256K1).kernels().toString();
    String sum = source.substring(source.indexOf("// H = U - X1"), source.indexOf("// R = S - Y1"));
    assertThat(sum).doesNotContain(">>");
  }

  @Test
  void lanesWithoutRoomAreRefused() {
    LimbLayout layout = LimbLayout.of(SECP256K1.p(), 43, true);
    assertThat(LaneField.of(layout, 576, 0).product(false).cost()).isPositive();
    assertThatThrownBy(() -> LaneField.of(layout, 1024, 0).product(false))
        .hasMessageContaining("53 bits");
    assertThatThrownBy(() -> LaneField.of(layout, 1, 0).carry(2048))
        .hasMessageContaining("53 bits");
  }

  @Test
  void noLaneMayBeSubnormalOrInfinite() {
    LaneCode code = new LaneCode();
    for (int unit : new int[] {-512, 486}) {
      LaneCode.Lane limb = code.load("a", 0, unit, 1);
      assertThatThrownBy(() -> code.multiply(limb, limb))
          .hasMessageContaining("subnormal or infinite");
    }
    // Even centred weights run out at this size.
    BigInteger huge = BigInteger.ONE.shiftLeft(1279).subtract(BigInteger.ONE);
    assertThatThrownBy(() -> LaneField.of(LimbLayout.of(huge, 40, true), 1, 0))
        .isInstanceOf(OverflowException.class);
  }
}
