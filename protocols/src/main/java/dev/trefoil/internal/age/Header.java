package dev.trefoil.internal.age;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.trefoil.hash.Hash;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.internal.scheme.HkdfScheme;
import dev.trefoil.internal.scheme.Hmac;
import java.io.IOException;
import java.util.List;

/** The text before the payload: a version, the stanzas, and a MAC under the file key. */
public final class Header {
  /** The most stanzas that are written or read. Each may cost a reader one key agreement. */
  public static final int MAX_STANZAS = 1024;

  static final String FORMAT = "age-encryption.org/";
  static final String VERSION_LINE = FORMAT + "v1";
  static final String MAC_MARK = "---";
  static final int MAC_BYTES = 32;
  static final String CONVERTED =
      "the sealed file is damaged: it is binary, but was saved or sent as text, as PowerShell's"
          + " '>' does; copy it again as binary, or encrypt with -o or --armor";

  private final List<Stanza> stanzas;
  private final byte[] mac;

  Header(List<Stanza> stanzas, byte[] mac) {
    this.stanzas = List.copyOf(stanzas);
    this.mac = mac;
  }

  /** Returns the whole header for stanzas that wrap this key. */
  public static byte[] encode(List<Stanza> stanzas, byte[] fileKey) {
    String covered = covered(stanzas);
    return (covered + " " + Stanza.encode(mac(covered, fileKey)) + "\n").getBytes(US_ASCII);
  }

  /** Reads a header of at most so many bytes, and not a byte more. */
  public static Header read(LookAheadStream source, int maxBytes) throws IOException {
    return new HeaderReader(source, maxBytes).read();
  }

  public List<Stanza> stanzas() {
    return stanzas;
  }

  /** Checks the MAC. The reader accepts one spelling only, so writing gives the bytes it read. */
  public void authenticate(byte[] fileKey) throws MalformedException {
    if (!Bytes.same(mac(covered(stanzas), fileKey), mac)) {
      throw MalformedException.damaged("its header was changed");
    }
  }

  private static String covered(List<Stanza> stanzas) {
    StringBuilder text = new StringBuilder(VERSION_LINE).append('\n');
    for (Stanza stanza : stanzas) {
      stanza.appendTo(text);
    }
    return text.append(MAC_MARK).toString();
  }

  private static byte[] mac(String covered, byte[] fileKey) {
    byte[] key =
        HkdfScheme.derive(
            Hash.SHA256, new byte[0], fileKey, "header".getBytes(US_ASCII), MAC_BYTES);
    Hmac hmac = new Hmac(Hash.SHA256, key);
    Bytes.wipe(key);
    return hmac.update(covered.getBytes(US_ASCII)).finish();
  }
}
