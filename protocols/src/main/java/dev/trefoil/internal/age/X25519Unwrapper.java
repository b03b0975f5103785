package dev.trefoil.internal.age;

import dev.trefoil.hash.Hash;
import dev.trefoil.internal.encoding.Rfc8410;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.internal.scheme.X25519Scheme;
import dev.trefoil.keys.Ed25519SecretKey;
import dev.trefoil.keys.X25519SecretKey;
import java.security.InvalidKeyException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The secret half of age's native X25519 keys, and of its {@code ssh-ed25519} ones. */
public final class X25519Unwrapper implements Unwrapper {
  /** The Bech32 prefix of such an identity. */
  public static final String PREFIX = "AGE-SECRET-KEY-";

  private final byte[] scalar;
  private final X25519Wrapper wrapper;

  public X25519Unwrapper(X25519SecretKey key) {
    scalar = key.exportSecret();
    wrapper = new X25519Wrapper(key.publicKey().encode());
  }

  /** The scalar is the one that the key signs with: the first half of the seed's hash. */
  public X25519Unwrapper(Ed25519SecretKey key) {
    byte[] seed = key.exportSecret();
    byte[] expanded = Hash.SHA512.digest(seed);
    scalar = Arrays.copyOf(expanded, Rfc8410.BYTES);
    wrapper = new SshWrapper(key.publicKey());
    Bytes.wipe(seed);
    Bytes.wipe(expanded);
  }

  /** Reads a text with the {@link #PREFIX}. */
  public static X25519SecretKey decode(String text) throws InvalidKeyException {
    byte[] scalar = Bech32.decode(text, PREFIX);
    try {
      if (scalar.length != Rfc8410.BYTES) {
        throw Bech32.mistyped();
      }
      return X25519SecretKey.fromBytes(scalar);
    } finally {
      Bytes.wipe(scalar);
    }
  }

  /** Tells whether this is a native key, which alone has a text. */
  public boolean isNative() {
    return !(wrapper instanceof SshWrapper);
  }

  /** Returns the text that {@link #decode} reads. */
  public String exportSecret() {
    return Bech32.encode(PREFIX, scalar);
  }

  @Override
  public byte @Nullable [] unwrap(Stanza stanza) throws MalformedException {
    byte[] share = wrapper.share(stanza);
    if (share == null) {
      return null;
    }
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
