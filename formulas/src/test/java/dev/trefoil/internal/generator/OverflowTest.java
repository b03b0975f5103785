package dev.trefoil.internal.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.internal.constants.NamedCurves;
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
      assertThatThrownBy(() -> new KernelsWriter(SECP256K1, layout))
          .isInstanceOf(OverflowException.class);
    }
  }

  @Test
  void aSumThatFitsIsNotCarried() {
    String source = KernelsWriter.cheapest(SECP256K1).source();
    String sum = source.substring(source.indexOf("// H = U - X1"), source.indexOf("// R = S - Y1"));
    assertThat(sum).doesNotContain(">>");
  }
}
