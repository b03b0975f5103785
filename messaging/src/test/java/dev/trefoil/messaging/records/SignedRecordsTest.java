package dev.trefoil.messaging.records;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.hash.Hash;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Instant;
import java.util.Arrays;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;

class SignedRecordsTest {
  private static final int KIND_AT = 4;
  private static final byte[] CONTENT = "content".getBytes(UTF_8);
  private static final Identity ALICE = Identity.generate(Identity.DEFAULT_CURVE);
  private static final Identity BOB = Identity.generate(Identity.DEFAULT_CURVE);
  private static final Identity EVE = Identity.generate(Identity.DEFAULT_CURVE);

  private static Manifest manifest() throws FormatException {
    return Manifest.sign(
        ALICE,
        BOB.fingerprint(),
        Summary.ofNew(MessageType.FILE, "a.txt", CONTENT.length, Hash.SHA256.digest(CONTENT)));
  }

  @Test
  void aRecordIsItsHeaderAndThenFieldsAfterTheirLengths() {
    assertThat(
            HexFormat.of()
                .formatHex(new RecordWriter(RecordKind.FETCH).number(7).text("é").toBytes()))
        .isEqualTo("545246" + "01" + "29" + "00000008" + "0000000000000007" + "00000002" + "c3a9");
  }

  @Test
  void noKindOfSignedRecordPassesForAnotherEvenRelabelled() throws FormatException {
    for (RecordKind signed : RecordKind.values()) {
      byte[] record = ALICE.sign(signed, fields -> {});
      new SignedRecord(signed, record).verify();
      for (RecordKind claimed : RecordKind.values()) {
        if (claimed != signed) {
          assertThatThrownBy(() -> new SignedRecord(claimed, record))
              .hasMessageContaining("expected a record of kind");
          byte[] relabelled = record.clone();
          relabelled[KIND_AT] = new RecordWriter(claimed).toBytes()[KIND_AT];
          assertThatThrownBy(() -> new SignedRecord(claimed, relabelled).verify())
              .hasMessageContaining("signature");
        }
      }
    }
  }

  @Test
  void aManifestIsNoReceiptAlthoughTheirFieldsAreAlike() throws FormatException {
    byte[] record = manifest().encode();
    assertThatThrownBy(() -> Receipt.verify(record)).isInstanceOf(FormatException.class);
    record[KIND_AT] = new RecordWriter(RecordKind.RECEIPT).toBytes()[KIND_AT];
    assertThatThrownBy(() -> Receipt.verify(record)).hasMessageContaining("signature");
  }

  @Test
  void everyChangeCutAndExtensionOfAReceiptIsRefused() throws FormatException {
    byte[] good = Receipt.sign(BOB, manifest(), Instant.now()).encode();
    for (int at = 0; at < good.length; at++) {
      byte[] changed = good.clone();
      changed[at] ^= (byte) (1 << at % 8);
      byte[] cut = Arrays.copyOf(good, at);
      assertThatThrownBy(() -> Receipt.verify(changed)).isInstanceOf(FormatException.class);
      assertThatThrownBy(() -> Receipt.verify(cut)).isInstanceOf(FormatException.class);
    }
    assertThatThrownBy(() -> Receipt.verify(Arrays.copyOf(good, good.length + 4)))
        .isInstanceOf(FormatException.class);
  }

  @Test
  void aReceiptAnswersOnlyItsOwnMessageAndOnlyFromTheRecipient() throws FormatException {
    Manifest sent = manifest();
    byte[] honest = Receipt.sign(BOB, sent, Instant.now()).encode();
    assertThat(Receipt.verify(honest, sent).recipient()).isEqualTo(BOB.fingerprint());
    assertThatThrownBy(() -> Receipt.verify(honest, manifest()))
        .isInstanceOf(FormatException.class);
    assertThatThrownBy(() -> Receipt.verify(Receipt.sign(EVE, sent, Instant.now()).encode(), sent))
        .isInstanceOf(FormatException.class);
  }

  @Test
  void aManifestCannotBePassedOnToAnotherRecipient() throws FormatException {
    byte[] resealed = manifest().toEnvelope(EVE.publicIdentity());
    assertThatThrownBy(() -> Manifest.fromEnvelope(resealed, ALICE.fingerprint(), EVE))
        .hasMessageContaining("another recipient");
  }

  @Test
  void aStatementSurvivesBeingMailed() throws IOException {
    Manifest sent = manifest();
    String mailed = "She wrote:\r\n> " + sent.toText().replace("\n", "\r\n> ") + "\r\n-- \r\nBob";
    Statement read = Statement.fromText(mailed);
    assertThat(read.encode()).isEqualTo(sent.encode());
    assertThat(read.covers(new ByteArrayInputStream(CONTENT))).isTrue();
    assertThat(read.covers(new ByteArrayInputStream("contenT".getBytes(UTF_8)))).isFalse();
  }

  @Test
  void anotherVersionIsNamed() throws FormatException {
    byte[] record = manifest().encode();
    record[KIND_AT - 1] = 2;
    assertThatThrownBy(() -> Manifest.verify(record)).hasMessageContaining("format version 2");
  }
}
