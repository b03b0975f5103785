package dev.trefoil.keyfile;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.age.HpkeWrapper;
import dev.trefoil.internal.encoding.CurveParameters;
import dev.trefoil.internal.encoding.DerException;
import dev.trefoil.internal.encoding.DerReader;
import dev.trefoil.internal.encoding.FoundKey;
import dev.trefoil.internal.encoding.KeyFormat;
import dev.trefoil.internal.encoding.KeyList;
import dev.trefoil.internal.encoding.OtherAlgorithmException;
import dev.trefoil.internal.encoding.Pkcs12;
import dev.trefoil.internal.encoding.PublicKeyInfo;
import dev.trefoil.internal.encoding.SecretKeyInfo;
import dev.trefoil.internal.encoding.UnreadableKeys;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.EcSecretKey;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes a validated EC key from one thing that was found in a file. */
final class KeyDecoder {
  private final KeyList file;
  private final List<EllipticCurve> ownCurves;

  KeyDecoder(KeyList file, List<EllipticCurve> ownCurves) {
    this.file = file;
    this.ownCurves = ownCurves;
  }

  EcPublicKey publicKey(FoundKey item) throws InvalidKeyException {
    if (KeyFormat.LOCKED.contains(item.kind)) {
      throw needsPassword();
    }
    if (KeyFormat.SECRETS.contains(item.kind)) {
      return secretKey(item, null).publicKey();
    }
    if (item.kind == KeyFormat.AGE_PUBLIC) {
      return recipient(item.note);
    }
    try {
      PublicKeyInfo info =
          item.kind == KeyFormat.PUBLIC
              ? PublicKeyInfo.decode(item.bytes, ownCurves)
              : OpenSsh.publicKey(item.bytes);
      return EcPublicKey.decode(info.curve(), info.point());
    } catch (DerException e) {
      throw new InvalidKeyException(UnreadableKeys.damaged(e), e);
    }
  }

  private static EcPublicKey recipient(String text) throws InvalidKeyException {
    String lower = text.toLowerCase(Locale.ROOT);
    if (lower.startsWith(HpkeWrapper.TAGGED_PREFIX + "1")) {
      return HpkeWrapper.parseTagged(text).key();
    }
    if (lower.startsWith(HpkeWrapper.OWN_PREFIX + "1")) {
      return HpkeWrapper.parseOwn(text).key();
    }
    throw onlyForAge(KeyFormat.AGE_PUBLIC);
  }

  private static InvalidKeyException onlyForAge(KeyFormat kind) {
    return OtherAlgorithmException.saying(
        "found "
            + kind.words
            + " that is no EC key, and so serves only 'trefoil encrypt',"
            + " 'decrypt' and 'pubkey --format age'; make an EC key with 'trefoil keygen'");
  }

  EcSecretKey secretKey(FoundKey item, char @Nullable [] password) throws InvalidKeyException {
    if (item.kind == KeyFormat.AGE_SECRET) {
      throw onlyForAge(KeyFormat.AGE_SECRET);
    }
    if (item.kind == KeyFormat.KEY_STORE) {
      return fromStore(item, password == null || !item.needsPassword() ? new char[0] : password);
    }
    try {
      FoundKey clear = KeyFormat.LOCKED.contains(item.kind) ? decrypted(item, password) : item;
      SecretKeyInfo info =
          clear.kind == KeyFormat.PKCS8
              ? SecretKeyInfo.fromPkcs8(clear.bytes, ownCurves)
              : clear.kind == KeyFormat.SEC1 ? sec1(clear.bytes) : OpenSsh.secretKey(clear.bytes);
      EcSecretKey key = EcSecretKey.fromBytes(info.curve(), info.secret());
      Bytes.wipe(info.secret());
      if (info.point().length > 0
          && !EcPublicKey.decode(info.curve(), info.point()).equals(key.publicKey())) {
        throw new DerException("its secret and its public point do not match");
      }
      return key;
    } catch (DerException e) {
      throw new InvalidKeyException(UnreadableKeys.damaged(e), e);
    }
  }

  private EcSecretKey fromStore(FoundKey store, char[] password) throws InvalidKeyException {
    List<FoundKey> all = new ArrayList<>();
    for (byte[] pkcs8 : Pkcs12.secretKeys(store.bytes, password)) {
      all.add(new FoundKey(KeyFormat.PKCS8, pkcs8));
    }
    List<EcSecretKey> keys = ecKeys(all, item -> secretKey(item, null));
    if (keys.size() > 1) {
      throw Pkcs12.several();
    }
    return keys.get(0);
  }

  /** Reads some items, and passes over those for other algorithms unless that leaves none. */
  static <K> List<K> ecKeys(List<FoundKey> items, KeyList.KeyReader<K> reader)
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
    return List.copyOf(keys);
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
