package dev.trefoil.support;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.encoding.OpenSsh;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.keys.Ed25519PublicKey;
import dev.trefoil.keys.Ed25519SecretKey;
import dev.trefoil.keys.X25519PublicKey;
import dev.trefoil.keys.X25519SecretKey;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a user's key can be on: a named curve for ECDSA and ECDH, Ed25519 or X25519. */
public final class KeyCurve {
  /** Its keys sign. */
  public static final KeyCurve ED25519 = new KeyCurve("Ed25519", null);

  /** Its keys agree on secrets. */
  public static final KeyCurve X25519 = new KeyCurve("X25519", null);

  private static final int LEAST_SOUND_BITS = 224;

  private final String name;
  private final @Nullable EllipticCurve ec;

  private KeyCurve(String name, @Nullable EllipticCurve ec) {
    this.name = name;
    this.ec = ec;
  }

  /** Returns the names of all that are large enough for keys. */
  public static List<String> names() {
    List<String> names = new ArrayList<>(EllipticCurve.names());
    names.addAll(List.of(ED25519.name, X25519.name));
    return names;
  }

  /**
   * Finds one by a name, an alias or an OID, ignoring case.
   *
   * @throws IllegalArgumentException if there is none, or it is a toy
   */
  public static KeyCurve named(String name) {
    return switch (name.strip().toLowerCase(Locale.ROOT)) {
      case "ed25519", "1.3.101.112" -> ED25519;
      case "x25519", "1.3.101.110" -> X25519;
      case "curve25519" ->
          throw new IllegalArgumentException(
              "Curve25519 has two kinds of key; choose Ed25519 to sign, or X25519 to agree on secrets");
      default -> of(ecNamed(name));
    };
  }

  private static EllipticCurve ecNamed(String name) {
    EllipticCurve curve;
    try {
      curve = EllipticCurve.named(name);
    } catch (IllegalArgumentException unknown) {
      throw new IllegalArgumentException(
          "There is no curve named '%s'. Choose one of: %s."
              .formatted(name, String.join(", ", names())),
          unknown);
    }
    if (!EllipticCurve.names().contains(curve.name())) {
      throw new IllegalArgumentException(
          curve.name() + " is a toy, too small for keys; choose P-256");
    }
    return curve;
  }

  /** Returns that of ECDSA and ECDH on a curve. */
  public static KeyCurve of(EllipticCurve curve) {
    return new KeyCurve(curve.name(), curve);
  }

  /** Returns that of one of Trefoil's keys. */
  public static KeyCurve of(Key key) {
    if (key instanceof EcSecretKey secret) {
      return of(secret.curve());
    }
    if (key instanceof EcPublicKey shown) {
      return of(shown.curve());
    }
    return key instanceof Ed25519SecretKey || key instanceof Ed25519PublicKey ? ED25519 : X25519;
  }

  /** Returns the public half of one of Trefoil's keys, which a public key is itself. */
  public static PublicKey publicHalf(Key key) {
    if (key instanceof EcSecretKey ec) {
      return ec.publicKey();
    }
    if (key instanceof Ed25519SecretKey edwards) {
      return edwards.publicKey();
    }
    return key instanceof X25519SecretKey montgomery ? montgomery.publicKey() : (PublicKey) key;
  }

  /** Returns the shortest bytes of one of Trefoil's keys, which do not name their curve. */
  public static byte[] bare(PublicKey key) {
    if (key instanceof EcPublicKey ec) {
      return ec.encodeCompressed();
    }
    return key instanceof Ed25519PublicKey edwards
        ? edwards.encode()
        : ((X25519PublicKey) key).encode();
  }

  /** Returns a key as a line of OpenSSH's {@code authorized_keys}, without its end. */
  public static String sshLine(PublicKey key) throws InvalidKeyException {
    String line =
        key instanceof EcPublicKey ec
            ? OpenSsh.line(ec.curve(), ec.encode())
            : key instanceof Ed25519PublicKey edwards ? OpenSsh.line(edwards.encode()) : null;
    if (line == null) {
      throw new InvalidKeyException(
          "OpenSSH has no keys on " + of(key) + "; make one on Ed25519, P-256, P-384 or P-521");
    }
    return line;
  }

  /** Returns the curve, unless this is Ed25519 or X25519. */
  public Optional<EllipticCurve> ec() {
    return Optional.ofNullable(ec);
  }

  /** Tells whether it is large enough for new systems. */
  public boolean isSound() {
    return ec == null || ec.order().bitLength() >= LEAST_SOUND_BITS;
  }

  /** Makes a new key. */
  public PrivateKey generate() {
    if (ec != null) {
      return EcSecretKey.generate(ec);
    }
    return equals(ED25519) ? Ed25519SecretKey.generate() : X25519SecretKey.generate();
  }

  /** Reads the 32 bytes of a secret or a public key on Ed25519 or X25519. */
  Key raw(byte[] bytes, boolean secret) throws InvalidKeyException {
    if (equals(ED25519)) {
      return secret ? Ed25519SecretKey.fromBytes(bytes) : Ed25519PublicKey.decode(bytes);
    }
    return secret ? X25519SecretKey.fromBytes(bytes) : X25519PublicKey.decode(bytes);
  }

  /** Two forms of one curve have the same keys, and so are equal. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof KeyCurve that && model().equals(that.model());
  }

  @Override
  public int hashCode() {
    return model().hashCode();
  }

  private Object model() {
    return ec == null ? name : ec.weierstrass();
  }

  @Override
  public String toString() {
    return name;
  }
}
