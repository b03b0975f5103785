package dev.trefoil.internal.age;

import dev.trefoil.crypto.Hpke;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.keys.EcSecretKey;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Opens the stanzas of {@link HpkeWrapper}. */
public final class HpkeUnwrapper implements Unwrapper {
  private final EcSecretKey key;
  private final HpkeWrapper wrapper;

  /**
   * Unwraps with a key.
   *
   * @throws IllegalArgumentException if HPKE does not serve its curve
   */
  public HpkeUnwrapper(EcSecretKey key) {
    this.key = key;
    wrapper = new HpkeWrapper(key.publicKey());
  }

  /** Returns the curve that a stanza is for, or else its type. The text is the sender's. */
  public static String kindOf(Stanza stanza) throws MalformedException {
    return switch (stanza.type()) {
      case HpkeWrapper.TAGGED_TYPE -> "P-256";
      case HpkeWrapper.OWN_TYPE -> stanza.arguments(2).get(0);
      default -> stanza.type();
    };
  }

  @Override
  public byte @Nullable [] unwrap(Stanza stanza) throws MalformedException {
    if (!stanza.type().equals(wrapper.type())) {
      return null;
    }
    List<String> arguments = stanza.arguments(2);
    byte[] body = stanza.wrappedKey();
    String selector = arguments.get(0);
    if (!wrapper.isTagged() && !selector.equals(wrapper.curveName())) {
      return null;
    }
    // All unnamed curves share a selector, so a point that does not fit may be for another of them.
    boolean unnamed = wrapper.curveName().equals(HpkeWrapper.UNNAMED);
    if (unnamed && Stanza.decode(arguments.get(1)).length != wrapper.encLength()) {
      return null;
    }
    byte[] enc = stanza.bytes(arguments.get(1), wrapper.encLength());
    if (wrapper.isTagged()
        && !Bytes.same(wrapper.tag(enc), stanza.bytes(selector, HpkeWrapper.TAG_BYTES))) {
      return null;
    }
    try {
      return Hpke.open(HpkeWrapper.AEAD, key, wrapper.info(), new byte[0], Bytes.concat(enc, body));
    } catch (GeneralSecurityException e) {
      if (e instanceof InvalidKeyException && !unnamed) {
        throw stanza.malformed("a point that is not on the curve");
      }
      return null;
    }
  }

  @Override
  public Wrapper wrapper() {
    return wrapper;
  }
}
