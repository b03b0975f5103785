package dev.trefoil.keyfile;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.encoding.CurveParameters;
import dev.trefoil.internal.encoding.DerException;
import dev.trefoil.internal.encoding.DerReader;
import dev.trefoil.internal.encoding.OtherAlgorithmException;
import dev.trefoil.internal.encoding.PublicKeyInfo;
import dev.trefoil.internal.encoding.SecretKeyInfo;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.keyfile.FoundKey.KeyFormat;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.EcSecretKey;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A file with a key in it: PKCS#8, SEC 1, SubjectPublicKeyInfo, a certificate or OpenSSH; PEM or
 * DER; with or without a password; among other blocks and text; or mangled by an editor, a shell or
 * an environment variable. Immutable.
 *
 * <pre>{@code
 * EcSecretKey key = KeyFile.read(Path.of("key.pem")).secretKey();
 * EcPublicKey peer = KeyFile.parse(System.getenv("PEER_KEY")).publicKey();
 * }</pre>
 *
 * <p>Every refusal is an {@link InvalidKeyException} that says what was found and what to do, and
 * quotes nothing secret. A file with several different keys is refused rather than guessed at.
 */
public final class KeyFile {
  /** The size above which a file is refused: 1 MiB. */
  public static final int MAX_BYTES = 1 << 20;

  /** Each key costs a multiplication to check. */
  private static final int MAX_KEYS = 16;

  private final List<FoundKey> items;
  private final List<EllipticCurve> ownCurves;

  private KeyFile(List<FoundKey> items, List<EllipticCurve> ownCurves) {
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
    if (bytes.length > MAX_BYTES) {
      throw new InvalidKeyException(
          "the file is larger than 1 MiB, the limit for a key file; is it the right one?");
    }
    try {
      return new KeyFile(KeyFinder.of(bytes), List.of());
    } catch (DerException e) {
      throw UnreadableKeys.damaged(e);
    }
  }

  /** Also accepts keys whose explicit parameters are exactly those of one of these curves. */
  public KeyFile withCurves(EllipticCurve... curves) {
    return new KeyFile(items, List.of(curves));
  }

  /** Tells whether {@link #secretKey()} would fail for want of a password. */
  public boolean secretKeyNeedsPassword() {
    return !those(KeyFormat::isEncrypted).isEmpty();
  }

  /** Tells whether {@link #publicKey()} would, because an encrypted key is its only source. */
  public boolean publicKeyNeedsPassword() {
    return secretKeyNeedsPassword()
        && those(kind -> isClearKey(kind) || kind == KeyFormat.CERTIFICATE).isEmpty();
  }

  /** Returns the secret key of a file that has no password. */
  public EcSecretKey secretKey() throws InvalidKeyException {
    return findSecret(null);
  }

  /** Returns the secret key. The password is ignored if the file has none. */
  public EcSecretKey secretKey(char[] password) throws InvalidKeyException {
    return findSecret(password);
  }

  /**
   * Returns the public key: the one that the file holds, or its secret key's, or else that of the
   * last certificate down its chain. A certificate is only a container here, and is not verified.
   */
  public EcPublicKey publicKey() throws InvalidKeyException {
    if (publicKeyNeedsPassword()) {
      return secretKey().publicKey();
    }
    List<FoundKey> keys = those(KeyFile::isClearKey);
    List<FoundKey> certificates = those(KeyFormat.CERTIFICATE::equals);
    if (keys.isEmpty() && !certificates.isEmpty()) {
      try {
        keys = List.of(new FoundKey(KeyFormat.PUBLIC, CertificateFields.leafKey(certificates)));
      } catch (DerException e) {
        throw UnreadableKeys.damaged(e);
      }
    }
    return only(keys, this::publicKeyOf);
  }

  private static boolean isClearKey(KeyFormat kind) {
    return kind.isPublic() || (kind.isSecret() && !kind.isEncrypted());
  }

  private EcSecretKey findSecret(char @Nullable [] password) throws InvalidKeyException {
    List<FoundKey> secrets = those(KeyFormat::isSecret);
    if (secrets.size() > 1 && secretKeyNeedsPassword()) {
      throw several(secrets.size());
    }
    return only(secrets, item -> secretKeyOf(decrypted(item, password)));
  }

  private interface Parser<K> {
    K parse(FoundKey item) throws DerException, InvalidKeyException;
  }

  /** Returns the one key that the items hold, passing over those for other algorithms. */
  private <K extends Key> K only(List<FoundKey> candidates, Parser<K> parser)
      throws InvalidKeyException {
    if (candidates.size() > MAX_KEYS) {
      throw several(candidates.size());
    }
    Set<K> keys = new LinkedHashSet<>();
    InvalidKeyException passedOver = null;
    for (FoundKey item : candidates) {
      try {
        keys.add(parser.parse(item));
      } catch (OtherAlgorithmException e) {
        passedOver = e;
      } catch (DerException e) {
        throw UnreadableKeys.damaged(e);
      }
    }
    if (keys.size() != 1) {
      throw keys.isEmpty() ? passedOver != null ? passedOver : nothing() : several(keys.size());
    }
    return keys.iterator().next();
  }

  private EcPublicKey publicKeyOf(FoundKey item) throws DerException, InvalidKeyException {
    if (item.kind().isSecret()) {
      return secretKeyOf(item).publicKey();
    }
    PublicKeyInfo info =
        item.kind() == KeyFormat.PUBLIC
            ? PublicKeyInfo.decode(item.bytes(), ownCurves)
            : OpenSsh.publicKey(item.bytes());
    return EcPublicKey.decode(info.curve(), info.point());
  }

  private EcSecretKey secretKeyOf(FoundKey item) throws DerException, InvalidKeyException {
    SecretKeyInfo info =
        switch (item.kind()) {
          case PKCS8 -> SecretKeyInfo.fromPkcs8(item.bytes(), ownCurves);
          case SEC1 -> sec1(item.bytes());
          default -> OpenSsh.secretKey(item.bytes());
        };
    EcSecretKey key = EcSecretKey.fromBytes(info.curve(), info.secret());
    Bytes.wipe(info.secret());
    if (info.point().length > 0
        && !EcPublicKey.decode(info.curve(), info.point()).equals(key.publicKey())) {
      throw new DerException("its secret and its public point do not match");
    }
    return key;
  }

  /** A key that does not name its curve may have an EC PARAMETERS block beside it. */
  private SecretKeyInfo sec1(byte[] der) throws DerException, InvalidKeyException {
    List<FoundKey> parameters = those(KeyFormat.PARAMETERS::equals);
    EllipticCurve curve =
        parameters.size() == 1
            ? CurveParameters.decode(new DerReader(parameters.get(0).bytes()), ownCurves)
            : null;
    return SecretKeyInfo.fromSec1(der, curve, ownCurves);
  }

  private static FoundKey decrypted(FoundKey item, char @Nullable [] password)
      throws DerException, InvalidKeyException {
    if (!item.kind().isEncrypted()) {
      return item;
    }
    if (password == null) {
      throw new InvalidKeyException("the key is encrypted; give its password");
    }
    byte[] plain;
    try {
      plain =
          item.kind() == KeyFormat.ENCRYPTED
              ? EncryptedPkcs8.decrypt(item.bytes(), password)
              : LegacyEncryption.decrypt(item.note(), item.bytes(), password);
    } catch (DerException | InvalidKeyException e) {
      throw e;
    } catch (GeneralSecurityException e) {
      throw wrongPassword(e);
    }
    try {
      FoundKey inner = FoundKey.ofDer(plain);
      if (inner != null && (inner.kind() == KeyFormat.PKCS8 || inner.kind() == KeyFormat.SEC1)) {
        return inner;
      }
      throw wrongPassword(null);
    } catch (DerException e) {
      throw wrongPassword(e);
    }
  }

  private static InvalidKeyException wrongPassword(@Nullable Exception cause) {
    return new InvalidKeyException("the password is wrong, or the file is damaged", cause);
  }

  private static InvalidKeyException several(int count) {
    return new InvalidKeyException(
        "found " + count + " keys; copy the one that you mean to a file of its own");
  }

  private InvalidKeyException nothing() {
    List<FoundKey> others = those(KeyFormat.OTHER::equals);
    if (!others.isEmpty()) {
      return new InvalidKeyException(others.get(0).note());
    }
    if (those(KeyFormat.PARAMETERS::equals).size() == items.size()) {
      return new InvalidKeyException(
          "found only a curve's parameters, without a key; make one with 'trefoil keygen'");
    }
    String found = those(KeyFormat::isPublic).isEmpty() ? "a certificate" : "a public key";
    return new InvalidKeyException(
        "found " + found + ", but this needs the secret key; give the private key's file");
  }

  private List<FoundKey> those(Predicate<KeyFormat> wanted) {
    List<FoundKey> chosen = new ArrayList<>(items);
    chosen.removeIf(item -> !wanted.test(item.kind()));
    return chosen;
  }
}
