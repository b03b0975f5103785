package dev.trefoil.internal.age;

import dev.trefoil.internal.edwards.EdwardsGroup;
import dev.trefoil.internal.encoding.Rfc8410;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.internal.scheme.X25519Scheme;
import java.security.InvalidKeyException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The secret half of age's native X25519 keys. */
public final class X25519Unwrapper implements Unwrapper {
  /** The Bech32 prefix of such an identity. */
  public static final String PREFIX = "AGE-SECRET-KEY-";

  private final byte[] scalar;
  private final X25519Wrapper wrapper;

  private X25519Unwrapper(byte[] scalar) {
    this.scalar = scalar;
    wrapper = new X25519Wrapper(EdwardsGroup.get().x25519Base(scalar));
  }

  public static X25519Unwrapper generate() {
    return new X25519Unwrapper(X25519Scheme.randomSecret());
  }

  /** Reads a text with the {@link #PREFIX}. */
  public static X25519Unwrapper parse(String text) throws InvalidKeyException {
    byte[] scalar = Bech32.decode(text, PREFIX);
    if (scalar.length != Rfc8410.BYTES) {
      throw Bech32.mistyped();
    }
    return new X25519Unwrapper(scalar);
  }

  /** Returns the text that {@link #parse} reads. */
  public String exportSecret() {
    return Bech32.encode(PREFIX, scalar);
  }

  @Override
  public byte @Nullable [] unwrap(Stanza stanza) throws MalformedException {
    if (!stanza.type().equals(X25519Wrapper.NAME)) {
      return null;
    }
    byte[] share = stanza.bytes(stanza.arguments(1).get(0), Rfc8410.BYTES);
    byte[] body = stanza.wrappedKey();
    try {
      boolean ours =
          wrapper
              .cipher(X25519Scheme.agree(scalar, share), share)
              .open(0, false, body, body.length);
      return ours ? Arrays.copyOf(body, Stanza.FILE_KEY_BYTES) : null;
    } catch (InvalidKeyException e) {
      throw stanza.malformed("a point of small order");
    } finally {
      Bytes.wipe(body);
    }
  }

  @Override
  public Wrapper wrapper() {
    return wrapper;
  }
}
