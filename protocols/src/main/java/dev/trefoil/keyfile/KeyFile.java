package dev.trefoil.keyfile;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.encoding.FoundKey;
import dev.trefoil.internal.encoding.KeyFinder;
import dev.trefoil.internal.encoding.KeyFormat;
import dev.trefoil.internal.encoding.KeyList;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.EcSecretKey;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A file with a key in it: PKCS#8, SEC 1, SubjectPublicKeyInfo, a certificate, PKCS#12, OpenSSH or
 * age's text; PEM or DER; with or without a password; among other blocks and text; or mangled by an
 * editor, a shell or an environment variable. Immutable.
 *
 * <pre>{@code
 * EcSecretKey key = KeyFile.read(Path.of("key.pem")).secretKey();
 * EcPublicKey peer = KeyFile.parse(System.getenv("PEER_KEY")).publicKey();
 * Ed25519SecretKey ssh = KeyFile.read(Path.of("id_ed25519")).secretKeyAs(Ed25519SecretKey.class);
 * }</pre>
 *
 * <p>Every refusal is an {@link InvalidKeyException} that says what was found and what to do, and
 * quotes nothing secret. A comment, from # to the end of its line, never counts. Where one key is
 * asked for, a file with several is refused rather than guessed at.
 */
public final class KeyFile {
  /** The size above which a file is refused: 1 MiB. */
  public static final int MAX_BYTES = KeyFinder.MAX_BYTES;

  /** Each key costs a multiplication to check. */
  private static final int MAX_KEYS = 16;

  private final KeyList items;
  private final List<EllipticCurve> ownCurves;

  private KeyFile(KeyList items, List<EllipticCurve> ownCurves) {
    this.items = items;
    this.ownCurves = ownCurves;
  }

  /** Reads a file. */
  public static KeyFile read(Path file) throws IOException, InvalidKeyException {
    try (InputStream in = Files.newInputStream(file)) {
      return read(in);
    }
  }

  /** Reads the rest of a stream, and leaves it open. */
  public static KeyFile read(InputStream in) throws IOException, InvalidKeyException {
    return parse(in.readNBytes(MAX_BYTES + 1));
  }

  /** Reads text, such as the value of an environment variable. */
  public static KeyFile parse(String text) throws InvalidKeyException {
    return parse(text.getBytes(StandardCharsets.UTF_8));
  }

  /** Reads the bytes of a file. */
  public static KeyFile parse(byte[] bytes) throws InvalidKeyException {
    KeyList items = KeyFinder.of(bytes);
    List<FoundKey> damaged = items.those(Set.of(KeyFormat.DAMAGED));
    if (!damaged.isEmpty()) {
      throw items.refusal(damaged.get(0), damaged.get(0).note);
    }
    return new KeyFile(items, List.of());
  }

  /** Also accepts keys whose explicit parameters are exactly those of one of these curves. */
  public KeyFile withCurves(EllipticCurve... curves) {
    return new KeyFile(items, List.of(curves));
  }

  /** Tells whether {@link #secretKey()} would fail for want of a password. */
  public boolean secretKeyNeedsPassword() {
    return items.those(KeyFormat.LOCKED).stream().anyMatch(FoundKey::needsPassword);
  }

  /**
   * Tells whether {@link #publicKey()} would, because an encrypted key or a key store is its only
   * source. Take the secret key's public half then.
   */
  public boolean publicKeyNeedsPassword() {
    return items.hidesPublicKey();
  }

  /** Returns the EC secret key of a file that has no password. */
  public EcSecretKey secretKey() throws InvalidKeyException {
    return findSecret(EcSecretKey.class, null);
  }

  /** Returns the EC secret key. The password is ignored if the file has none. */
  public EcSecretKey secretKey(char[] password) throws InvalidKeyException {
    return findSecret(EcSecretKey.class, password);
  }

  /**
   * Returns the secret key of a file that has no password, as {@code EcSecretKey}, {@code
   * Ed25519SecretKey} or {@code X25519SecretKey}. {@code PrivateKey.class} takes any of them, and
   * the EC key of a file with several kinds.
   *
   * @throws IllegalArgumentException if none of the three is of that type
   */
  public <K extends PrivateKey> K secretKeyAs(Class<K> type) throws InvalidKeyException {
    return findSecret(type, null);
  }

  /** Does the same with a password, which is ignored if the file has none. */
  public <K extends PrivateKey> K secretKeyAs(Class<K> type, char[] password)
      throws InvalidKeyException {
    return findSecret(type, password);
  }

  /**
   * Returns the EC public key: the one that the file holds, or its secret key's, or else that of
   * the last certificate down its chain. A certificate is only a container here, and is not
   * verified.
   */
  public EcPublicKey publicKey() throws InvalidKeyException {
    return publicKeyAs(EcPublicKey.class);
  }

  /**
   * Does the same for an {@code EcPublicKey}, an {@code Ed25519PublicKey} or an {@code
   * X25519PublicKey}. {@code PublicKey.class} takes any of them.
   *
   * @throws IllegalArgumentException if none of the three is of that type
   */
  public <K extends PublicKey> K publicKeyAs(Class<K> type) throws InvalidKeyException {
    KeyDecoder decoder = decoder(KeyKind.within(type));
    KeyList.KeyReader<PublicKey> reader = decoder::publicKey;
    if (items.has(KeyFormat.CLEAR_SECRETS)) {
      return type.cast(only(items.those(KeyFormat.CLEAR_KEYS), reader));
    }
    List<PublicKey> keys = items.everyPublic(reader, /* strict= */ false);
    if (keys.size() > 1) {
      throw several(keys.size());
    }
    return type.cast(keys.get(0));
  }

  /**
   * Returns every EC public key of a list, such as OpenSSH's {@code authorized_keys}, once each: at
   * least one. If any line that is no comment cannot be used, the refusal gives its number.
   */
  public List<EcPublicKey> publicKeys() throws InvalidKeyException {
    KeyDecoder decoder = decoder(Set.of(KeyKind.EC));
    return items.everyPublic(item -> (EcPublicKey) decoder.publicKey(item), /* strict= */ false);
  }

  /**
   * Does the same for all keys that check signatures: each is an {@code EcPublicKey} or an {@code
   * Ed25519PublicKey}.
   */
  public List<PublicKey> verifyingKeys() throws InvalidKeyException {
    return items.everyPublic(
        decoder(Set.of(KeyKind.EC, KeyKind.ED25519))::publicKey, /* strict= */ false);
  }

  private KeyDecoder decoder(Set<KeyKind> wanted) {
    return new KeyDecoder(items, ownCurves, wanted);
  }

  private <K extends PrivateKey> K findSecret(Class<K> type, char @Nullable [] password)
      throws InvalidKeyException {
    KeyDecoder decoder = decoder(KeyKind.within(type));
    List<FoundKey> secrets = items.those(KeyFormat.SECRETS);
    if (secrets.isEmpty()) {
      throw items.nothing("the secret key");
    }
    if (secrets.size() > 1 && items.has(KeyFormat.LOCKED)) {
      throw several(secrets.size());
    }
    return type.cast(only(secrets, item -> decoder.secretKey(item, password)));
  }

  private static <K> K only(List<FoundKey> candidates, KeyList.KeyReader<K> reader)
      throws InvalidKeyException {
    if (candidates.size() > MAX_KEYS) {
      throw several(candidates.size());
    }
    List<K> keys = KeyDecoder.candidates(candidates, reader);
    if (keys.size() > 1) {
      throw several(keys.size());
    }
    return keys.get(0);
  }

  private static InvalidKeyException several(int count) {
    return new InvalidKeyException(
        "found " + count + " keys; copy the one that you mean to a file of its own");
  }
}
