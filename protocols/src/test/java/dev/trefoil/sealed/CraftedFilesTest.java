package dev.trefoil.sealed;

import static dev.trefoil.sealed.Samples.OPENER;
import static dev.trefoil.sealed.Samples.SEALER;
import static dev.trefoil.sealed.Samples.content;
import static dev.trefoil.sealed.Samples.latin1;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.hash.Hash;
import dev.trefoil.internal.age.ChaChaPoly;
import dev.trefoil.internal.age.Header;
import dev.trefoil.internal.age.Stanza;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.internal.scheme.HkdfScheme;
import dev.trefoil.oracle.Oracle;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.List;
import javax.crypto.spec.SecretKeySpec;
import org.bouncycastle.crypto.modes.ChaCha20Poly1305;
import org.bouncycastle.crypto.params.AEADParameters;
import org.bouncycastle.crypto.params.KeyParameter;
import org.junit.jupiter.api.Test;

/** Files that break one rule of the age specification each, and the words for that rule. */
class CraftedFilesTest {
  private static final String VERSION = "age-encryption.org/v1\n";
  private static final String MAC = "--- " + "A".repeat(43) + "\n";
  private static final String BEGIN = "-----BEGIN AGE ENCRYPTED FILE-----";
  private static final String END = "-----END AGE ENCRYPTED FILE-----";
  private static final String OFF_CURVE = "BA" + "A".repeat(85);
  private static final String BODY = "\n" + "A".repeat(43) + "\n";

  private static void damaged(Opener opener, String file, String cause) {
    assertThatThrownBy(() -> opener.open(latin1(file)))
        .isInstanceOf(DamagedFileException.class)
        .hasMessageContaining(cause);
  }

  private static void damaged(String file, String cause) {
    damaged(OPENER, file, cause);
  }

  private static void forOthers(Opener opener, String stanzas, String words) {
    assertThatThrownBy(() -> opener.open(latin1(VERSION + stanzas + MAC)))
        .isInstanceOf(NoMatchingKeyException.class)
        .hasMessageContaining(words);
  }

  @Test
  void headers() {
    damaged("age-encryption.org/vX\n", "first line is not");
    damaged(VERSION + MAC, "names no recipient");
    damaged(VERSION + "-> a \n\n" + MAC, "empty argument");
    damaged(VERSION + "-> a  b\n\n" + MAC, "empty argument");
    damaged(VERSION + "-> a\n\n--x" + MAC.substring(3), "neither a stanza nor the MAC");
    damaged(VERSION + "-> a\n\n--- AAAA\n", "MAC has the wrong length");
    damaged(VERSION + "-> a\n" + "A".repeat(68) + "\n" + MAC, "more than 64 characters");
    damaged(VERSION + "-> a\nAB\n" + MAC, "not canonical");
    damaged(VERSION + "-> a\n\n-> scrypt\n\n" + MAC, "mixes a passphrase");
    damaged(VERSION + "-> a\u007f\n\n" + MAC, "not plain text");
    damaged(VERSION + "-> a\0\n\n" + MAC, "not plain text");
    damaged(VERSION + "-> a", "cut short in its header");
    forOthers(OPENER, "-> ~\n\n", "not sealed to this key but to another (~)");
  }

  @Test
  void aFileForOthersSaysWhichKindsOfKeyItTakes() {
    Opener two = Opener.with(Samples.KEY, Samples.KEY);
    String own = "-> trefoil-hpke-v1 dik384 AA\n\n";
    forOthers(two, own.repeat(6), "any of these keys but to 6 others (dik384);");
    forOthers(two, own.repeat(7), "7 others (dik384, ...);");
  }

  @Test
  void aTagOrACurveNameDecidesWhoseStanzaItIs() {
    forOthers(OPENER, "-> p256tag AAAAAA " + OFF_CURVE + BODY, "(P-256)");
    damaged(VERSION + "-> p256tag AAAA " + OFF_CURVE + BODY + MAC, "argument of the wrong length");
    damaged(VERSION + "-> p256tag AAAAAA" + BODY + MAC, "wrong number of arguments");
    damaged(VERSION + "-> p256tag AAAAAA " + OFF_CURVE + " A" + BODY + MAC, "wrong number of");
    damaged(VERSION + "-> p256tag AAAAAA BAAA" + BODY + MAC, "argument of the wrong length");

    AgeIdentity key = Samples.identity("secp256k1");
    Opener opener = Opener.with(key);
    String own = "-> trefoil-hpke-v1 secp256k1 ";
    forOthers(opener, "-> trefoil-hpke-v1 P-384 " + OFF_CURVE + BODY, "(P-384)");
    damaged(opener, VERSION + own + OFF_CURVE + BODY + MAC, "not on the curve");
    damaged(opener, VERSION + own + "BAAA" + BODY + MAC, "argument of the wrong length");
    byte[] point = Oracle.of("secp256k1").domain().getG().getEncoded(false);
    forOthers(opener, own + Stanza.encode(point) + BODY, "(secp256k1)");
  }

  @Test
  void armour() throws IOException {
    String good = new String(SEALER.armoured().seal(content(7)), ISO_8859_1);
    String blanks = " ".repeat(1 << 16);
    assertThat(OPENER.open(latin1(blanks + good.strip() + blanks))).isEqualTo(content(7));
    damaged(" " + blanks + good, "text before the armour");
    damaged(good + blanks, "text after the armour");
    damaged(good + "\0", "text after the armour");
    damaged(good.replace(BEGIN + "\n", BEGIN), "line 1 of its armour does not end after");
    damaged(good.replace(BEGIN, BEGIN + "\n"), "line 2 of its armour is empty");
    damaged(good.replace(BEGIN + "\n", BEGIN + "\nA"), "longer than 64");
    damaged(good.replace(BEGIN + "\nY", BEGIN + "\n\r"), "is not Base64");
    damaged(good.replace(BEGIN + "\nY", BEGIN + "\n\0"), "is not Base64");
    damaged(good.replace(END + "\n", ""), "cut short of the line");
    String start = BEGIN + "\n" + Base64.getEncoder().encodeToString(latin1(VERSION)) + "\n";
    damaged(start + "\0".repeat(40), "is short, but is not followed");
    damaged(start.replace("=", "") + END, "not canonical");
  }

  @Test
  void payloads() {
    String good = new String(SEALER.seal(content(0)), ISO_8859_1);
    damaged(good.substring(0, good.length() - 17), "cut short after its header");
    damaged(good.substring(0, good.length() - 1), "cut short, extended or changed after 0 bytes");
    byte[] three = SEALER.seal(content(2 * Samples.CHUNK + 1));
    three[three.length - 100] ^= 1;
    damaged(new String(three, ISO_8859_1), "it was changed after 65536 bytes");
    String full = new String(SEALER.seal(content(Samples.CHUNK)), ISO_8859_1);
    damaged(full + "x", "added after its end");
  }

  @Test
  void anOpenerNeedsAKeyAndRoomForAHeader() {
    assertThatIllegalArgumentException().isThrownBy(Opener::with);
    assertThatIllegalArgumentException().isThrownBy(() -> OPENER.withHeaderLimit(0));
    damaged(OPENER.withHeaderLimit(1), VERSION, "limit of 1 bytes");
  }

  /** Seals chunks under a known key with Bouncy Castle, after a stanza whose body fills a line. */
  private static byte[] file(byte[]... chunks) throws Exception {
    byte[] fileKey = content(16);
    Stanza ours = Samples.KEY.recipient().wrapper.wrap(fileKey);
    byte[] file = Header.encode(List.of(new Stanza("full", new byte[48]), ours), fileKey);
    assertThat(file).asString(ISO_8859_1).contains("-> full\n" + "A".repeat(64) + "\n\n-> ");
    byte[] salt = new byte[16];
    byte[] key = HkdfScheme.derive(Hash.SHA256, salt, fileKey, latin1("payload"), 32);
    file = Bytes.concat(file, salt);
    for (int i = 0; i < chunks.length; i++) {
      file = Bytes.concat(file, sealed(key, i, i == chunks.length - 1, chunks[i]));
    }
    return file;
  }

  private static byte[] sealed(byte[] key, long counter, boolean last, byte[] plain)
      throws Exception {
    byte[] nonce =
        ByteBuffer.allocate(12).putLong(3, counter).put(11, (byte) (last ? 1 : 0)).array();
    ChaCha20Poly1305 aead = new ChaCha20Poly1305();
    aead.init(true, new AEADParameters(new KeyParameter(key), 128, nonce));
    byte[] out = new byte[plain.length + 16];
    aead.doFinal(out, aead.processBytes(plain, 0, plain.length, out, 0));
    return out;
  }

  @Test
  void onlyAnEmptyFileEndsInAnEmptyChunk() throws Exception {
    assertThat(OPENER.open(file(new byte[0]))).isEmpty();
    damaged(new String(file(new byte[Samples.CHUNK], new byte[0]), ISO_8859_1), "empty chunk");
  }

  @Test
  void aChunkMayStartWithAZeroByte() throws Exception {
    byte[] probe = file(new byte[Samples.CHUNK], new byte[1]);
    byte[] cancelling = {probe[probe.length - 17]};
    assertThat(OPENER.open(file(new byte[Samples.CHUNK], cancelling))).endsWith(cancelling);
  }

  @Test
  void everyByteOfTheCounterIsInTheNonce() throws Exception {
    long counter = 0x0102030405060708L;
    byte[] chunk = sealed(content(32), counter, true, content(3));
    ChaChaPoly aead = new ChaChaPoly(new SecretKeySpec(content(32), "ChaCha20"));
    assertThat(aead.open(counter, true, chunk, chunk.length)).isTrue();
  }

  @Test
  void aStreamReadsLittleAheadAndEndsWithItsSource() throws Exception {
    byte[] content = new byte[4 * Samples.CHUNK];
    content[0] = -2;
    boolean[] closed = {false};
    InputStream source =
        new ByteArrayInputStream(SEALER.seal(content)) {
          @Override
          public void close() {
            closed[0] = true;
          }
        };
    InputStream in = OPENER.open(source);
    assertThat(in.read()).isEqualTo(254);
    assertThat(in.available()).isEqualTo(Samples.CHUNK - 1);
    assertThat(source.available()).isGreaterThan(2 * Samples.CHUNK);
    assertThat(in.transferTo(OutputStream.nullOutputStream())).isEqualTo(content.length - 1);
    in.close();
    assertThat(closed).containsExactly(true);
    assertThatThrownBy(in::read).hasMessageContaining("is closed");
  }
}
