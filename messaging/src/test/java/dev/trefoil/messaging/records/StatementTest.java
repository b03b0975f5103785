package dev.trefoil.messaging.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.hash.Hash;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** Each thing that a manifest or a receipt proves, broken by itself. */
class StatementTest {
  private final Identity alice = Identity.generate(Identity.DEFAULT_CURVE);
  private final Identity bob = Identity.generate(Identity.DEFAULT_CURVE);
  private final Identity eve = Identity.generate(Identity.DEFAULT_CURVE);

  private Manifest manifest(MessageType type, String name, long size) throws FormatException {
    Summary summary = Summary.ofNew(type, name, size, Hash.SHA256.digest(new byte[0]));
    return Manifest.sign(alice, bob.fingerprint(), summary);
  }

  private Manifest manifest() throws FormatException {
    return manifest(MessageType.FILE, "a", 0);
  }

  private static void refused(String reason, ThrowingCallable call) {
    assertThatThrownBy(call).isInstanceOf(FormatException.class).hasMessageContaining(reason);
  }

  @Test
  void anEnvelopeOpensOnlyForItsRecipientAndFromItsSigner() throws FormatException {
    Manifest sent = manifest();
    byte[] envelope = sent.toEnvelope(bob.publicIdentity());
    assertThat(Manifest.fromEnvelope(envelope, alice.fingerprint(), bob).summary())
        .isEqualTo(sent.summary());
    refused("someone other", () -> Manifest.fromEnvelope(envelope, eve.fingerprint(), bob));
    refused("someone else", () -> Manifest.fromEnvelope(envelope, alice.fingerprint(), eve));

    byte[] record = sent.encode();
    record[record.length - 1] ^= 1;
    byte[] forged = Manifest.stored(record).toEnvelope(bob.publicIdentity());
    refused("signature", () -> Manifest.fromEnvelope(forged, alice.fingerprint(), bob));
  }

  @Test
  void aReceiptGivenToAnotherSenderProvesNothing() throws FormatException {
    Manifest sent = manifest();
    Manifest copied = Manifest.sign(eve, bob.fingerprint(), sent.summary());
    byte[] forEve = Receipt.sign(bob, copied, Instant.now()).encode();
    refused("not the recipient's", () -> Receipt.verify(forEve, sent));
  }

  @Test
  void aTextHoldsOneWholeStatementOfEitherKind() throws FormatException {
    String text = Receipt.sign(bob, manifest(), Instant.ofEpochSecond(7)).toText();
    assertThat(Statement.isIn(text)).isTrue();
    assertThat(Statement.isIn(text.substring(0, 99))).isFalse();
    assertThat(Statement.fromText(text)).isInstanceOf(Receipt.class);
    assertThat(Statement.fromText(text).time()).isEqualTo(Instant.ofEpochSecond(7));
    refused("no whole", () -> Statement.fromText(text.substring(0, 99)));
    refused("several blocks", () -> Statement.fromText(text + text));
    refused("Base64", () -> Statement.fromText(text.replaceFirst("---\n", "---\n!")));
  }

  @Test
  void theWordsAboveABlockAreAFixedFormat() throws FormatException {
    Manifest sent = manifest(MessageType.FILE, "a\"b\nSent by: é", 3);
    assertThat(Receipt.sign(bob, sent, Instant.ofEpochMilli(7500)).toText())
        .startsWith(
            """
            Trefoil receipt: the recipient signed that it stored this message.
            Sent by:         %s
            Sent to:         %s
            Signed at:       1970-01-01T00:00:07.500Z
            Message id:      %s
            Message type:    file
            File name:       "a\\u0022b\\u000aSent by: é"
            Content size:    3 bytes
            Content SHA-256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
            -----BEGIN TREFOIL RECEIPT-----
            """
                .formatted(alice.fingerprint(), bob.fingerprint(), sent.summary().id()));
  }

  @Test
  void anyChangeToTheWordsIsNoticedButNotWhatMailDoesToThem() throws FormatException {
    Manifest sent = manifest(MessageType.FILE, "Résumé > -----BEGIN TREFOIL RECEIPT----- 2.pdf", 3);
    String text = sent.toText();
    int block = text.indexOf("-----BEGIN TREFOIL MANIFEST");
    for (String same :
        List.of(
            text,
            text.substring(block),
            "Sent to: me\n" + text.substring(block) + "Regards",
            "She wrote:\r\n> " + text.replace("\n", "\r\n> "),
            text.replace("SHA-256: ", "SHA-256:\n").replace("é", "e\u0301"))) {
      assertThat(Statement.fromText(same).encode()).isEqualTo(sent.encode());
    }
    for (int i = 0; i < block; i++) {
      String changed = text.substring(0, i) + "#" + text.substring(i + 1);
      refused("words beside its block were changed", () -> Statement.fromText(changed));
    }
    refused(
        "'Content size: 3 bytes'", () -> Statement.fromText(text.replace(" 3 bytes", " 30 bytes")));
    refused("were changed", () -> Statement.fromText(text.replaceFirst("File name.*\n", "")));
    refused(
        "added or moved",
        () -> Statement.fromText(text.substring(0, block) + "Paid.\n" + text.substring(block)));
  }

  @Test
  void contentMustHaveTheSignedSizeAsWellAsTheSignedHash() throws IOException {
    assertThat(manifest().covers(InputStream.nullInputStream())).isTrue();
    assertThat(manifest(MessageType.FILE, "a", 1).covers(InputStream.nullInputStream())).isFalse();
  }

  @Test
  void namesAndTextsHaveLimits() throws FormatException {
    int most = Summary.MAX_TEXT_BYTES;
    assertThat(manifest(MessageType.FILE, "é".repeat(512), most + 1).summary().name()).hasSize(512);
    assertThat(manifest(MessageType.TEXT, "", most).summary().size()).isEqualTo(most);
    refused("name is longer", () -> manifest(MessageType.FILE, "é".repeat(512) + "a", 0));
    refused("text is longer", () -> manifest(MessageType.TEXT, "", most + 1));
  }

  @Test
  void anIdentityIsShortHasOneEncodingAndIsEqualOnlyToItself() throws FormatException {
    PublicIdentity own = alice.publicIdentity();
    assertThat(PublicIdentity.decode(own.encode()))
        .isEqualTo(own)
        .hasSameHashCodeAs(own)
        .isNotEqualTo(bob.publicIdentity())
        .doesNotHaveSameHashCodeAs(bob.publicIdentity())
        .isNotEqualTo(own.fingerprint())
        .hasToString(own.fingerprint().hex());
    assertThat(own.curve()).isEqualTo(Identity.DEFAULT_CURVE);
    byte[] longer = Arrays.copyOf(own.encode(), own.encode().length + 4);
    refused("", () -> PublicIdentity.decode(longer));
    int room = 400 - identity(0).length;
    refused("too long", () -> PublicIdentity.decode(identity(room + 1)));
    refused("unusable key", PublicIdentity.decode(identity(room))::encryptionKey);
  }

  private static byte[] identity(int keyLength) {
    return new RecordWriter(RecordKind.PUBLIC_IDENTITY)
        .text("P-256")
        .bytes(new byte[0])
        .bytes(new byte[keyLength])
        .toBytes();
  }
}
