package dev.trefoil.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.trefoil.curve.EllipticCurve;
import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CurvesTest {
  @Test
  void everyListedCurveIsReadFromItsNameAndKnownByItsParameters() {
    for (String name : Curves.names()) {
      assertThat(Curves.text(Curves.parse(name))).isEqualTo(name);
    }
    assertThat(Curves.parse("DIK: 103, 9, (4, 11)").name()).isEqualTo("toy103");
    assertThat(Curves.label(Curves.parse("weierstrass:2011,9,7,2010,1600"))).isEqualTo("toy2011");
  }

  /** The first two are the examples of Paar and Pelzl, and of Stallings, with 19 and 28 points. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "weierstrass:17,2,2,5,1|19|1",
        "weierstrass:23,1,1|7|4",
        "weierstrass:7,0,2|3|3",
        "dik:40351,5|40189|1"
      })
  void aSmallCurveGetsItsBasePointAndOrder(String text, int n, int h) {
    EllipticCurve curve = Curves.parse(text);
    assertThat(curve.order()).isEqualTo(n);
    assertThat(curve.cofactor()).isEqualTo(h);
    assertThat(Curves.parse(Curves.text(curve))).isEqualTo(curve);
  }

  @Test
  void aLargeCurveSurvivesItsText() {
    EllipticCurve named = Curves.parse("P-521");
    var g = named.twice(named.basePoint());
    EllipticCurve own = named.withBasePoint(g.x(), g.y(), named.order(), BigInteger.ONE);
    assertThat(Curves.parse(Curves.text(own))).isEqualTo(own);
    assertThat(Curves.label(own)).isEqualTo("own 521-bit");
  }

  @Test
  void aPastedTableReadsAsPeopleSaveIt() {
    String table = "\uFEFFp = 0x67\r\nsome words\r\n a,9\r\nGx  4\r\nGy: 11\r\nn\t97\r\nh 1 \r\n";
    assertThat(Curves.parse(table).name()).isEqualTo("toy103");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "toy7|toy2011",
        "dik:105,9|composite",
        "dik:103|dik:P,A",
        "dik:103,x|whole number",
        "dik:103,0|singular",
        "dik:103,9,4,12|not on the curve",
        "dik:103,9,4,11,89,1|Wrong order",
        "weierstrass:23,1,1,3,10|order 28",
        "weierstrass:7,1,0|number of points is 8",
        "dik:2147483647,5|needs its base point",
        "'p 103\na 9\nn 97\nh 1'|no line for gx",
        "'p 103\na 9\np 199'|p twice"
      })
  void whatIsNoCurveIsRefusedWithItsReason(String text, String reason) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Curves.parse(text))
        .withMessageContaining(reason);
  }
}
