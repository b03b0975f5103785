package dev.trefoil.sealed;

import static dev.trefoil.sealed.Samples.CHUNK;
import static dev.trefoil.sealed.Samples.OPENER;
import static dev.trefoil.sealed.Samples.SEALED_CHUNK;
import static dev.trefoil.sealed.Samples.SEALER;
import static dev.trefoil.sealed.Samples.content;
import static dev.trefoil.sealed.Samples.latin1;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.trefoil.internal.io.Bytes;
import dev.trefoil.testkit.Slow;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever is done to a file, it is refused, and only a true start of its content comes out. */
class DamageTest {
  private static final String VERSION = "age-encryption.org/v1\n";

  @ParameterizedTest
  @ValueSource(strings = {"P-256", "secp256k1", "X25519"})
  @Slow
  void everyByteOfASmallFileMatters(String curve) {
    AgeIdentity key = Samples.identity(curve);
    Opener opener = Opener.with(key);
    byte[] content = content(5);
    byte[] sealed = Sealer.to(key.recipient()).seal(content);
    for (int at = 0; at < sealed.length; at++) {
      assertRefused(opener, Arrays.copyOf(sealed, at), content);
      assertRefused(opener, flipped(sealed, at), content);
      assertRefused(opener, spliced(sealed, at, at + 1), content);
      assertRefused(opener, spliced(sealed, at + 1, at), content);
    }
  }

  @Test
  @Slow
  void everyCharacterOfArmourMatters() {
    byte[] content = content(7);
    byte[] sealed = SEALER.armoured().seal(content);
    for (int at = 0; at < sealed.length - 1; at++) {
      assertRefused(OPENER, Arrays.copyOf(sealed, at), content);
      assertRefused(OPENER, flipped(sealed, at), content);
      assertRefused(OPENER, spliced(sealed, at, at + 1), content);
      assertRefused(OPENER, spliced(sealed, at + 1, at), content);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {2 * CHUNK + 100, 3 * CHUNK})
  @Slow
  void chunksCannotBeCutExtendedFlippedDroppedRepeatedOrSwapped(int size) {
    byte[] content = content(size);
    byte[] sealed = SEALER.seal(content);
    byte[] other = SEALER.seal(content);
    int first = sealed.length - size - 3 * 16;
    for (Opener opener : List.of(OPENER, OPENER.onThreads(2))) {
      for (int start = first; start < sealed.length; start += SEALED_CHUNK) {
        int end = Math.min(start + SEALED_CHUNK, sealed.length);
        for (int at : new int[] {start, start + 1, start + 16, start + 17, end - 16, end - 1}) {
          assertDamaged(opener, Arrays.copyOf(sealed, at), content);
          assertDamaged(opener, flipped(sealed, at), content);
        }
        assertDamaged(opener, spliced(sealed, start, end), content);
        assertDamaged(opener, spliced(sealed, end, start), content);
        byte[] grafted = sealed.clone();
        System.arraycopy(other, start, grafted, start, end - start);
        assertDamaged(opener, grafted, content);
      }
      for (int extra : new int[] {1, 16, SEALED_CHUNK, SEALED_CHUNK + 1}) {
        assertDamaged(opener, Arrays.copyOf(sealed, sealed.length + extra), content);
      }
      assertDamaged(opener, Bytes.concat(sealed, other), content);
      byte[] swapped = sealed.clone();
      System.arraycopy(sealed, first, swapped, first + SEALED_CHUNK, SEALED_CHUNK);
      System.arraycopy(sealed, first + SEALED_CHUNK, swapped, first, SEALED_CHUNK);
      assertDamaged(opener, swapped, content);
    }
  }

  @Test
  void aDamagedStreamKeepsFailing() throws IOException {
    byte[] sealed = SEALER.seal(content(2 * CHUNK));
    InputStream in = OPENER.open(new ByteArrayInputStream(sealed, 0, sealed.length - SEALED_CHUNK));
    assertThat(in.readNBytes(CHUNK)).isEqualTo(Arrays.copyOf(content(2 * CHUNK), CHUNK));
    for (int i = 0; i < 2; i++) {
      assertThatThrownBy(in::read)
          .isInstanceOf(DamagedFileException.class)
          .hasMessageContaining("it is cut short;");
    }
  }

  @Test
  void anotherRecipientsStanzaCannotBeDroppedOrAdded() {
    String both =
        text(Sealer.to(Samples.KEY.recipient(), Samples.identity("X25519").recipient()), 1);
    for (String changed :
        List.of(
            both.replaceFirst("-> X25519 .*\n.*\n", ""),
            both.replaceFirst("-> X25519", "-> extra\n\n-> X25519"))) {
      assertSays(latin1(changed), "its header was changed");
    }
  }

  @Test
  void anEndlessHeaderIsRefusedAtItsLimit() {
    for (String unit : List.of("-> a\n\n", "a")) {
      InputStream endless =
          new InputStream() {
            private int at;

            @Override
            public int read() {
              return unit.charAt(at++ % unit.length());
            }
          };
      InputStream file =
          new SequenceInputStream(new ByteArrayInputStream(latin1(VERSION)), endless);
      assertThatThrownBy(() -> OPENER.open(file))
          .isInstanceOf(DamagedFileException.class)
          .hasMessageContaining(unit.equals("a") ? "2097152 bytes" : "1024 recipients");
    }
    String end = "--- " + "A".repeat(43) + "\n";
    assertThatThrownBy(() -> OPENER.open(latin1(VERSION + "-> a\n\n".repeat(1024) + end)))
        .isInstanceOf(NoMatchingKeyException.class);
  }

  @Test
  void theLongestStanzaFitsTheStatedHeaderSize() throws IOException {
    AgeIdentity key = Samples.identity("P-521");
    byte[] sealed = Sealer.to(key.recipient()).seal(content(1));
    assertThat(Opener.with(key).withHeaderLimit(256 + 70).open(sealed)).hasSize(1);
    assertThatThrownBy(() -> Opener.with(key).withHeaderLimit(256).open(sealed))
        .hasMessageContaining("limit of 256 bytes");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void armourReadsTheSameHoweverItWasSaved(String encoding) throws IOException {
    String armour = text(SEALER.armoured(), 20_000);
    for (String text : List.of(armour, "\uFEFF" + armour, armour.replace("\n", "\r\n") + "\r\n")) {
      assertThat(OPENER.open(text.getBytes(Charset.forName(encoding)))).isEqualTo(content(20_000));
    }
  }

  @Test
  void refusalsNameTheCause() {
    String binary = text(SEALER, 1);
    String armour = text(SEALER.armoured(), 1);
    assertSays(new byte[0], "it is empty");
    assertSays(latin1("%PDF-1.7"), "not a sealed file");
    assertSays(latin1(binary.replace("\n", "\r\n")), "saved or sent as text");
    assertSays(binary.getBytes(Charset.forName("UTF-16")), "saved or sent as text");
    assertSays(latin1(binary.replaceFirst("v1", "v2")), "only v1 can be read");
    assertSays(latin1("Dear Bob,\n" + armour), "text before the armour");
    assertSays(latin1(armour + "Alice\n"), "text after the armour");
    assertSays(latin1(armour.replace("\n", "\n  ")), "line 2 of its armour");
    assertSays(
        latin1(VERSION + "-> scrypt AAAA 18\nAAAA\n--- " + "A".repeat(43) + "\n"),
        "sealed with a passphrase");
  }

  private static String text(Sealer sealer, int size) {
    return new String(sealer.seal(content(size)), ISO_8859_1);
  }

  private static void assertSays(byte[] file, String cause) {
    assertThatThrownBy(() -> OPENER.open(file)).hasMessageContaining(cause);
  }

  private static byte[] flipped(byte[] file, int at) {
    byte[] copy = file.clone();
    copy[at] = (byte) (copy[at] ^ (1 << (at % 8)));
    return copy;
  }

  /** Joins the bytes before one place to those from another: a drop, or a repeat. */
  private static byte[] spliced(byte[] file, int before, int from) {
    return Bytes.concat(Arrays.copyOf(file, before), Arrays.copyOfRange(file, from, file.length));
  }

  private static void assertDamaged(Opener opener, byte[] file, byte[] content) {
    assertThat(assertRefused(opener, file, content)).isEqualTo(DamagedFileException.class);
  }

  private static Class<?> assertRefused(Opener opener, byte[] file, byte[] content) {
    ByteArrayOutputStream released = new ByteArrayOutputStream();
    Throwable failure =
        catchThrowable(
            () -> {
              try (InputStream in = opener.open(new ByteArrayInputStream(file))) {
                in.transferTo(released);
              }
            });
    assertThat(failure).isInstanceOfAny(DamagedFileException.class, NoMatchingKeyException.class);
    assertThat(Arrays.equals(released.toByteArray(), Arrays.copyOf(content, released.size())))
        .isTrue();
    return failure.getClass();
  }
}
