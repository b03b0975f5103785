package dev.trefoil.keyfile;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.age.Bech32;
import dev.trefoil.internal.age.HpkeWrapper;
import dev.trefoil.internal.age.X25519Unwrapper;
import dev.trefoil.internal.age.X25519Wrapper;
import dev.trefoil.internal.encoding.CurveParameters;
import dev.trefoil.internal.encoding.DerException;
import dev.trefoil.internal.encoding.DerReader;
import dev.trefoil.internal.encoding.FoundKey;
import dev.trefoil.internal.encoding.KeyFormat;
import dev.trefoil.internal.encoding.KeyList;
import dev.trefoil.internal.encoding.OpenSsh;
import dev.trefoil.internal.encoding.OtherAlgorithmException;
import dev.trefoil.internal.encoding.Pkcs12;
import dev.trefoil.internal.encoding.PublicKeyInfo;
import dev.trefoil.internal.encoding.Rfc8410;
import dev.trefoil.internal.encoding.SecretKeyInfo;
import dev.trefoil.internal.encoding.UnreadableKeys;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.keys.Ed25519PublicKey;
import dev.trefoil.keys.Ed25519SecretKey;
import dev.trefoil.keys.X25519PublicKey;
import dev.trefoil.keys.X25519SecretKey;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.interfaces.ECKey;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes a validated key from one thing that was found in a file. */
final class KeyDecoder {
  private final KeyList file;
  private final List<EllipticCurve> ownCurves;

  private final Set<KeyKind> wanted;

  KeyDecoder(KeyList file, List<EllipticCurve> ownCurves, Set<KeyKind> wanted) {
    this.file = file;
    this.ownCurves = ownCurves;
    this.wanted = wanted;
  }

  /** Returns the public half of a key that this class made. */
  static PublicKey publicHalf(PrivateKey key) {
    return key instanceof EcSecretKey ec
        ? ec.publicKey()
        : key instanceof Ed25519SecretKey edwards
            ? edwards.publicKey()
            : ((X25519SecretKey) key).publicKey();
  }

  PublicKey publicKey(FoundKey item) throws InvalidKeyException {
    if (KeyFormat.LOCKED.contains(item.kind)) {
      throw needsPassword();
    }
    if (KeyFormat.SECRETS.contains(item.kind)) {
      return publicHalf(secretKey(item, null));
    }
    if (item.kind == KeyFormat.AGE_PUBLIC) {
      return recipient(item.note);
    }
    try {
      return fromX509(item.kind == KeyFormat.PUBLIC ? item.bytes : OpenSsh.toX509(item.bytes));
    } catch (DerException e) {
      throw new InvalidKeyException(UnreadableKeys.damaged(e), e);
    }
  }

  private PublicKey fromX509(byte[] der) throws DerException, InvalidKeyException {
    Rfc8410 raw = wantedRaw(der);
    if (raw != null) {
      byte[] point = whole(raw.fromX509(der));
      return raw == Rfc8410.ED25519
          ? Ed25519PublicKey.decode(point)
          : X25519PublicKey.decode(point);
    }
    PublicKeyInfo info = PublicKeyInfo.decode(der, ownCurves);
    KeyKind.EC.requireAmong(wanted);
    return EcPublicKey.decode(info.curve(), info.point());
  }

  /** Returns null unless the key is on Curve25519. */
  private @Nullable Rfc8410 wantedRaw(byte[] der) throws DerException, InvalidKeyException {
    Rfc8410 raw = Rfc8410.of(der);
    if (raw != null) {
      (raw == Rfc8410.ED25519 ? KeyKind.ED25519 : KeyKind.X25519).requireAmong(wanted);
    }
    return raw;
  }

  private static byte[] whole(byte[] raw) throws DerException {
    if (raw.length != Rfc8410.BYTES) {
      throw new DerException("it has " + raw.length + " bytes instead of 32");
    }
    return raw;
  }

  private PublicKey recipient(String text) throws InvalidKeyException {
    String lower = text.toLowerCase(Locale.ROOT);
    boolean tagged = lower.startsWith(HpkeWrapper.TAGGED_PREFIX + "1");
    if (tagged || lower.startsWith(HpkeWrapper.OWN_PREFIX + "1")) {
      KeyKind.EC.requireAmong(wanted);
      return (tagged ? HpkeWrapper.parseTagged(text) : HpkeWrapper.parseOwn(text)).key();
    }
    requireX25519(text, X25519Wrapper.PREFIX, KeyFormat.AGE_PUBLIC);
    return X25519PublicKey.decode(X25519Wrapper.parse(text).point());
  }

  private void requireX25519(String text, String prefix, KeyFormat kind)
      throws InvalidKeyException {
    if (!Bech32.hasPrefix(text, prefix)) {
      throw OtherAlgorithmException.saying(
          ("found " + kind.words + " that is mistyped, post-quantum or a plugin's;")
              + " copy it again, or use age itself");
    }
    KeyKind.X25519.requireAmong(wanted);
  }

  PrivateKey secretKey(FoundKey item, char @Nullable [] password) throws InvalidKeyException {
    if (item.kind == KeyFormat.AGE_SECRET) {
      requireX25519(item.note, X25519Unwrapper.PREFIX, item.kind);
      return X25519Unwrapper.decode(item.note);
    }
    if (item.kind == KeyFormat.KEY_STORE) {
      return fromStore(item, password == null || !item.needsPassword() ? new char[0] : password);
    }
    try {
      FoundKey clear = KeyFormat.LOCKED.contains(item.kind) ? decrypted(item, password) : item;
      if (clear.kind == KeyFormat.SEC1) {
        return ecKey(sec1(clear.bytes));
      }
      byte[] der = clear.kind == KeyFormat.PKCS8 ? clear.bytes : OpenSsh.toPkcs8(clear.bytes);
      Rfc8410 raw = wantedRaw(der);
      return raw == null ? ecKey(SecretKeyInfo.fromPkcs8(der, ownCurves)) : rawKey(raw, der);
    } catch (DerException e) {
      throw new InvalidKeyException(UnreadableKeys.damaged(e), e);
    }
  }

  private EcSecretKey ecKey(SecretKeyInfo info) throws DerException, InvalidKeyException {
    KeyKind.EC.requireAmong(wanted);
    EcSecretKey key = EcSecretKey.fromBytes(info.curve(), info.secret());
    Bytes.wipe(info.secret());
    if (info.point().length > 0
        && !EcPublicKey.decode(info.curve(), info.point()).equals(key.publicKey())) {
      throw mismatch();
    }
    return key;
  }

  private static PrivateKey rawKey(Rfc8410 raw, byte[] der)
      throws DerException, InvalidKeyException {
    Rfc8410.Pair pair = raw.fromPkcs8(der);
    byte[] secret = whole(pair.secret());
    PrivateKey key =
        raw == Rfc8410.ED25519
            ? Ed25519SecretKey.fromBytes(secret)
            : X25519SecretKey.fromBytes(secret);
    Bytes.wipe(secret);
    if (pair.point().length > 0
        && !Arrays.equals(raw.toX509(pair.point()), publicHalf(key).getEncoded())) {
      throw mismatch();
    }
    return key;
  }

  private static DerException mismatch() {
    return new DerException("its secret and its public point do not match");
  }

  private PrivateKey fromStore(FoundKey store, char[] password) throws InvalidKeyException {
    List<FoundKey> all = new ArrayList<>();
    for (byte[] pkcs8 : Pkcs12.secretKeys(store.bytes, password)) {
      all.add(new FoundKey(KeyFormat.PKCS8, pkcs8));
    }
    List<PrivateKey> keys = candidates(all, item -> secretKey(item, null));
    if (keys.size() > 1) {
      throw Pkcs12.several();
    }
    return keys.get(0);
  }

  /**
   * Reads some items, and passes over those for other algorithms unless that leaves none. An EC key
   * has precedence over the other kinds.
   */
  static <K> List<K> candidates(List<FoundKey> items, KeyList.KeyReader<K> reader)
      throws InvalidKeyException {
    Set<K> keys = new LinkedHashSet<>();
    InvalidKeyException passedOver = null;
    for (FoundKey item : items) {
      try {
        keys.add(reader.read(item));
      } catch (OtherAlgorithmException e) {
        passedOver = e;
      }
    }
    if (keys.isEmpty() && passedOver != null) {
      throw passedOver;
    }
    List<K> ec = new ArrayList<>();
    for (K key : keys) {
      if (key instanceof ECKey) {
        ec.add(key);
      }
    }
    return ec.isEmpty() ? List.copyOf(keys) : ec;
  }

  /** A key that does not name its curve may have an EC PARAMETERS block beside it. */
  private SecretKeyInfo sec1(byte[] der) throws DerException, InvalidKeyException {
    List<FoundKey> parameters = file.those(Set.of(KeyFormat.PARAMETERS));
    EllipticCurve curve =
        parameters.size() == 1
            ? CurveParameters.decode(new DerReader(parameters.get(0).bytes), ownCurves)
            : null;
    return SecretKeyInfo.fromSec1(der, curve, ownCurves);
  }

  private static FoundKey decrypted(FoundKey item, char @Nullable [] password)
      throws DerException, InvalidKeyException {
    if (password == null) {
      throw needsPassword();
    }
    byte[] plain;
    try {
      plain =
          item.kind == KeyFormat.ENCRYPTED
              ? EncryptedPkcs8.decrypt(item.bytes, password)
              : LegacyEncryption.decrypt(item.note, item.bytes, password);
    } catch (DerException | InvalidKeyException e) {
      throw e;
    } catch (GeneralSecurityException e) {
      throw wrongPassword(e);
    }
    try {
      FoundKey inner = FoundKey.ofDer(plain);
      if (inner != null && (inner.kind == KeyFormat.PKCS8 || inner.kind == KeyFormat.SEC1)) {
        return inner;
      }
      throw wrongPassword(null);
    } catch (DerException e) {
      throw wrongPassword(e);
    }
  }

  private static InvalidKeyException needsPassword() {
    return new InvalidKeyException(
        "the key is encrypted; give its password, or in a list its public key");
  }

  private static InvalidKeyException wrongPassword(@Nullable Exception cause) {
    return new InvalidKeyException("the password is wrong, or the file is damaged", cause);
  }
}
