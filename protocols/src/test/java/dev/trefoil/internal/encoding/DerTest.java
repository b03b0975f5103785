package dev.trefoil.internal.encoding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.HexFormat;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.DEROctetString;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DerTest {
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 127, 128, 255, 256, 65_535, 65_536})
  void lengthsMatchBouncyCastle(int length) throws Exception {
    byte[] expected = new DEROctetString(new byte[length]).getEncoded();
    assertThat(Der.octetString(new byte[length])).isEqualTo(expected);
    assertThat(new DerReader(expected).octetString()).hasSize(length);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0.0",
        "1.3.132.0.10",
        "1.2.840.10045.3.1.7",
        "2.999.16384",
        "2.25.329800735698586629295641978511506172918"
      })
  void identifiersMatchBouncyCastle(String oid) throws Exception {
    byte[] expected = new ASN1ObjectIdentifier(oid).getEncoded();
    assertThat(Der.oid(oid)).isEqualTo(expected);
    assertThat(new DerReader(expected).oid()).isEqualTo(oid);
  }

  @ParameterizedTest
  @ValueSource(strings = {"00", "0000", "7f", "80", "000080", "00007f00", "ffff"})
  void unsignedIntegersMatchBouncyCastle(String hex) throws Exception {
    BigInteger value = new BigInteger(hex, 16);
    byte[] expected = new ASN1Integer(value).getEncoded();
    assertThat(Der.unsignedInteger(HexFormat.of().parseHex(hex))).isEqualTo(expected);
    assertThat(new DerReader(expected).integer()).isEqualTo(value);
  }

  @ParameterizedTest
  @CsvSource({
    "'', too early",
    "3003020101ff, follow",
    "30030201, too early",
    "3081, too early",
    "30800201010000, indefinite",
    "308103020101, padded",
    "30820080, padded",
    "3084ffffffff, too early",
    "3085ffffffffff, too large",
    "30020200, empty or padded",
    "300402020001, empty or padded",
    "30040202ff80, empty or padded",
    "30030201ff, out of range",
    "300702050080000000, out of range",
    "300102, too early",
    "30020281, too early",
    "3003028101, padded",
    "3003040101, unexpected type"
  })
  void refusesWhatIsNotStrictDer(String hex, String reason) {
    assertThatThrownBy(() -> DerReader.ofSequence(HexFormat.of().parseHex(hex)).smallInteger())
        .isInstanceOf(DerException.class)
        .hasMessageContaining(reason);
  }

  @ParameterizedTest
  @ValueSource(strings = {"0600", "06022a81", "06032a8001"})
  void refusesMalformedIdentifiers(String hex) {
    assertThatThrownBy(() -> new DerReader(HexFormat.of().parseHex(hex)).oid())
        .isInstanceOf(DerException.class);
  }

  private static DerReader reader(String hex) {
    return new DerReader(HexFormat.of().parseHex(hex));
  }

  @Test
  void theLimitsThemselvesAreAllowed() throws Exception {
    assertThat(reader("020100").smallInteger()).isZero();
    assertThat(reader("02047fffffff").smallInteger()).isEqualTo(Integer.MAX_VALUE);
    assertThat(reader("068180" + "01".repeat(128)).oid()).isEqualTo("0" + ".1".repeat(128));
    assertThatThrownBy(reader("068181" + "01".repeat(129))::oid).hasMessageContaining("too long");
  }

  @Test
  void aBitStringHoldsWholeBytes() throws Exception {
    assertThat(reader("03020007").bitString()).containsExactly(7);
    for (String hex : new String[] {"030000", "03020180"}) {
      assertThatThrownBy(reader(hex)::bitString).hasMessageContaining("whole bytes");
    }
  }

  @Test
  void aReaderSeesNothingPastItsOwnElement() throws Exception {
    DerReader members = reader("30020500" + "0500").sequence();
    assertThat(members.hasMore()).isTrue();
    assertThat(members.element()).containsExactly(5, 0);
    assertThat(members.hasMore() || members.nextIs(Der.NULL)).isFalse();
    assertThatThrownBy(members::integer).hasMessageContaining("too early");
    assertThatThrownBy(reader("1f0100")::element).hasMessageContaining("several bytes");
  }
}
