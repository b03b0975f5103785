package dev.trefoil.support;

import dev.trefoil.internal.encoding.KeyFinder;
import dev.trefoil.internal.encoding.KeyFormat;
import dev.trefoil.internal.io.SavedText;
import dev.trefoil.keyfile.KeyFile;
import dev.trefoil.keys.X25519SecretKey;
import dev.trefoil.sealed.AgeIdentity;
import dev.trefoil.sealed.AgeKeyFile;
import dev.trefoil.sealed.AgeRecipient;
import java.io.IOException;
import java.io.InputStream;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A key file as the commands and windows take it: whatever the library reads, and also JSON, bare
 * numbers and wallets' forms. Those are cut into parts, each of which the library then reads.
 *
 * <p>A password is empty where none is needed. No refusal quotes a value from the file.
 */
public final class UserKeys {
  /** Whose keys a file should hold. */
  public enum Whose {
    OWN,
    /** A bare number is then never taken for a secret: it may be a public x, known to all. */
    ANYONES,
    /** As {@link #OWN}, but where a bare secret looks like a public key, its name must tell. */
    EITHER
  }

  static final int MAX_PARTS = 1024;

  private interface PartReader<K> {
    K read(byte[] file) throws InvalidKeyException;
  }

  private final List<KeyPart> parts;
  private final boolean isList;

  /** Unless the parts are a list, they must all be of one key. */
  UserKeys(List<KeyPart> parts, boolean isList) throws InvalidKeyException {
    checkCount(parts.size());
    this.parts = List.copyOf(parts);
    this.isList = isList;
  }

  static void checkCount(int parts) throws InvalidKeyException {
    if (parts > MAX_PARTS) {
      throw new InvalidKeyException(
          "the file has more than " + MAX_PARTS + " keys, the limit; split it");
    }
  }

  /** Reads the rest of a stream, as {@link #parse} does. */
  public static UserKeys read(InputStream in, @Nullable KeyCurve curve, Whose whose)
      throws IOException, InvalidKeyException {
    return parse(in.readNBytes(KeyFile.MAX_BYTES + 1), curve, whose);
  }

  /**
   * Reads the bytes of a file.
   *
   * @param curve that of any bare number or point in it
   * @throws MissingCurveException if that is needed and null
   */
  public static UserKeys parse(byte[] file, @Nullable KeyCurve curve, Whose whose)
      throws InvalidKeyException {
    boolean small = file.length <= KeyFile.MAX_BYTES;
    Optional<String> text = small ? ByteTexts.asJson(SavedText.decode(file)) : Optional.empty();
    // Loading the JSON library takes time that other files should not pay.
    if (text.isPresent()) {
      Optional<UserKeys> json = JsonKeys.read(text.get(), new BareKeys(curve, whose));
      if (json.isPresent()) {
        return json.get();
      }
    }
    try {
      AgeKeyFile.parse(file);
      return new UserKeys(List.of(KeyPart.of("", file)), true);
    } catch (InvalidKeyException refusal) {
      if (!small) {
        throw refusal;
      }
      return new BareKeys(curve, whose).read(file).orElseThrow(() -> refusal);
    }
  }

  /** Tells whether using the secret half, or else the public half, takes a password. */
  public boolean needsPassword(boolean secretHalf) {
    return anyPart(
        bytes -> {
          AgeKeyFile file = AgeKeyFile.parse(bytes);
          return (secretHalf || file.recipientsNeedPassword()) && file.identitiesNeedPassword();
        });
  }

  /** Tells whether any secret key has a password, even beside one that has none. */
  public boolean hasLockedKey() {
    return anyPart(file -> KeyFile.parse(file).secretKeyNeedsPassword());
  }

  /** Tells whether any key is in age's own text. */
  public boolean hasAgeText() {
    return anyPart(
        file -> KeyFinder.of(file).has(Set.of(KeyFormat.AGE_SECRET, KeyFormat.AGE_PUBLIC)));
  }

  private boolean anyPart(PartReader<Boolean> test) {
    for (KeyPart part : parts) {
      try {
        if (test.read(part.file())) {
          return true;
        }
      } catch (InvalidKeyException unusable) {
        // It is refused when it is used.
      }
    }
    return false;
  }

  /** Returns the one secret key. */
  public PrivateKey secretKey(char[] password) throws InvalidKeyException {
    PartReader<List<PrivateKey>> reader =
        file -> List.of(KeyFile.parse(file).secretKeyAs(PrivateKey.class, password));
    return only(usable(reader, password, reason -> {}).stream().distinct().toList());
  }

  /** Returns the one secret key, which is for ECDSA or Ed25519. */
  public PrivateKey signingKey(char[] password) throws InvalidKeyException {
    PrivateKey key = secretKey(password);
    if (key instanceof X25519SecretKey) {
      throw new InvalidKeyException(
          "found a key for X25519, which cannot sign; make one that can with 'trefoil keygen --curve ed25519'");
    }
    return key;
  }

  /** Returns the one public key. */
  public PublicKey publicKey(char[] password) throws InvalidKeyException {
    return only(every(file -> publicKeys(file, password, false), password));
  }

  /** Returns every key that checks signatures, or refuses by its place the first that cannot. */
  public List<PublicKey> verifyingKeys(char[] password) throws InvalidKeyException {
    return every(file -> publicKeys(file, password, true), password);
  }

  private static List<PublicKey> publicKeys(byte[] bytes, char[] password, boolean verifying)
      throws InvalidKeyException {
    KeyFile file = KeyFile.parse(bytes);
    if (file.publicKeyNeedsPassword()) {
      PublicKey half = KeyCurve.publicHalf(file.secretKeyAs(PrivateKey.class, password));
      file = KeyFile.parse(half.getEncoded());
    }
    return verifying ? file.verifyingKeys() : List.of(file.publicKeyAs(PublicKey.class));
  }

  /** Returns every recipient, or refuses by its place the first that cannot be used. */
  public List<AgeRecipient> recipients(char[] password) throws InvalidKeyException {
    return every(file -> recipients(AgeKeyFile.parse(file), password), password);
  }

  private static List<AgeRecipient> recipients(AgeKeyFile file, char[] password)
      throws InvalidKeyException {
    if (!file.recipientsNeedPassword()) {
      return file.recipients();
    }
    List<String> leftOut = new ArrayList<>();
    List<AgeIdentity> identities = file.identities(password, leftOut::add);
    if (!leftOut.isEmpty()) {
      throw new InvalidKeyException(leftOut.get(0));
    }
    return identities.stream().map(AgeIdentity::recipient).toList();
  }

  /** Returns the identities that can be used, and tells why each other one cannot. */
  public List<AgeIdentity> identities(char[] password, Consumer<String> passedOver)
      throws InvalidKeyException {
    return usable(
        bytes -> {
          AgeKeyFile file = AgeKeyFile.parse(bytes);
          boolean none = password.length == 0 && !file.identitiesNeedPassword();
          return file.identities(none ? null : password, passedOver);
        },
        password,
        isList ? passedOver : otherHalf -> {});
  }

  private <K> List<K> every(PartReader<List<K>> reader, char[] password)
      throws InvalidKeyException {
    Set<K> keys = new LinkedHashSet<>();
    for (KeyPart part : parts) {
      keys.addAll(read(part, reader, password));
    }
    List<K> all = List.copyOf(keys);
    return isList ? all : List.of(only(all));
  }

  private <K> List<K> usable(
      PartReader<List<K>> reader, char[] password, Consumer<String> passedOver)
      throws InvalidKeyException {
    List<K> keys = new ArrayList<>();
    List<String> refusals = new ArrayList<>();
    for (KeyPart part : parts) {
      try {
        keys.addAll(read(part, reader, password));
      } catch (InvalidKeyException e) {
        refusals.add(e.getMessage());
      }
    }
    if (keys.isEmpty()) {
      throw new InvalidKeyException(refusals.stream().limit(3).collect(Collectors.joining(". ")));
    }
    refusals.forEach(passedOver);
    return keys;
  }

  private static <K> List<K> read(KeyPart part, PartReader<List<K>> reader, char[] password)
      throws InvalidKeyException {
    try {
      return reader.read(part.file());
    } catch (InvalidKeyException e) {
      String reason = LocaleFaults.withPasswordHint(Failures.explain(e), password);
      throw new InvalidKeyException(
          part.place().isEmpty() ? reason : part.place() + ": " + reason, e);
    }
  }

  private <K> K only(List<K> keys) throws InvalidKeyException {
    if (keys.size() == 1) {
      return keys.get(0);
    }
    String places = parts.stream().limit(3).map(KeyPart::place).collect(Collectors.joining(", "));
    throw new InvalidKeyException(
        "found %d keys%s; copy the one that you mean to a file of its own"
            .formatted(keys.size(), parts.size() > 1 ? " (see " + places + ")" : ""));
  }
}
