package dev.trefoil.internal.age;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.trefoil.hash.Hash;
import dev.trefoil.internal.edwards.EdwardsGroup;
import dev.trefoil.internal.encoding.OpenSsh;
import dev.trefoil.internal.encoding.Rfc8410;
import dev.trefoil.internal.field.Reveals;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.internal.scheme.HkdfScheme;
import dev.trefoil.internal.scheme.KeyAccess;
import dev.trefoil.keys.Ed25519PublicKey;
import java.security.InvalidKeyException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An Ed25519 key as age's {@code ssh-ed25519} recipient: X25519 with the same point on the
 * Montgomery curve. The stanza names the key by a short hash, and the shared secret is multiplied
 * by a tweak that is derived from the key.
 */
public final class SshWrapper extends X25519Wrapper {
  private static final String LABEL = "age-encryption.org/v1/ssh-ed25519";
  private static final int TAG_BYTES = 4;

  private final String text;
  private final String tag;
  private final byte[] tweak;

  @Reveals("A public key.")
  SshWrapper(Ed25519PublicKey key) {
    super(KeyAccess.get().edwards(key).toMontgomery());
    byte[] blob = OpenSsh.blob(key.encode());
    text = OpenSsh.line(key.encode());
    tag = Stanza.encode(Arrays.copyOf(Hash.SHA256.digest(blob), TAG_BYTES));
    tweak =
        HkdfScheme.derive(Hash.SHA256, blob, new byte[0], LABEL.getBytes(US_ASCII), Rfc8410.BYTES);
  }

  /** Refuses a key of small order, under which anyone could open the file. */
  public static SshWrapper of(Ed25519PublicKey key) throws InvalidKeyException {
    SshWrapper wrapper = new SshWrapper(key);
    try {
      requireLargeOrder(wrapper.point());
    } catch (InvalidKeyException e) {
      throw new InvalidKeyException(
          "the Ed25519 point has a small order, so it is nobody's key", e);
    }
    return wrapper;
  }

  @Override
  String heading() {
    return OpenSsh.ED25519 + " " + tag;
  }

  @Override
  byte @Nullable [] share(Stanza stanza) throws MalformedException {
    if (!stanza.type().equals(OpenSsh.ED25519)) {
      return null;
    }
    List<String> arguments = stanza.arguments(2);
    byte[] share = stanza.bytes(arguments.get(1), Rfc8410.BYTES);
    return arguments.get(0).equals(tag) ? share : null;
  }

  @Override
  ChaChaPoly cipher(byte[] sharedSecret, byte[] share) {
    byte[] tweaked = EdwardsGroup.get().x25519(tweak, sharedSecret);
    Bytes.wipe(sharedSecret);
    return cipher(tweaked, share, LABEL);
  }

  @Override
  public String text() {
    return text;
  }

  @Override
  public String curveName() {
    return Rfc8410.ED25519.toString();
  }
}
