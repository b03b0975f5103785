package dev.trefoil.gui.tools;

import dev.trefoil.gui.widget.Wording;
import dev.trefoil.sealed.AgeIdentity;
import dev.trefoil.sealed.AgeRecipient;
import dev.trefoil.support.Inputs;
import dev.trefoil.support.KeyCurve;
import dev.trefoil.support.UserKeys;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.InvalidKeyException;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A key file, described without its password.
 *
 * @param curve its curve or curves; empty where a password hides it
 * @param bareCurve the curve that the user gave for a bare key; empty for any other
 * @param problem why the file cannot be used; empty if it can
 */
record StoredKey(Path file, KeyFileKind kind, String curve, String bareCurve, String problem) {
  /** What a file holds. */
  enum KeyFileKind {
    SECRET,
    LOCKED,
    PUBLIC,
    UNUSABLE
  }

  private static final char[] NO_PASSWORD = {};

  /** The list shows a bare number as a secret key, so it cannot pass for a stranger's. */
  static UserKeys read(Path file, String bareCurve) throws IOException, InvalidKeyException {
    if (Files.isDirectory(file)) {
      throw new InvalidKeyException("that is a folder, not a key file");
    }
    KeyCurve curve = bareCurve.isEmpty() ? null : KeyCurve.named(bareCurve);
    try (InputStream in = Inputs.open(file)) {
      return UserKeys.read(in, curve, UserKeys.Whose.OWN);
    }
  }

  /** Describes a file that has at least one usable key, and refuses any other. */
  static StoredKey of(Path file, String bareCurve) throws IOException, InvalidKeyException {
    UserKeys keys = read(file, bareCurve);
    if (keys.needsPassword(false)) {
      return new StoredKey(file, KeyFileKind.LOCKED, "", bareCurve, "");
    }
    try {
      return forSealing(file, bareCurve, keys);
    } catch (InvalidKeyException e) {
      return forSigning(file, bareCurve, keys).orElseThrow(() -> e);
    }
  }

  private static StoredKey forSealing(Path file, String bareCurve, UserKeys keys)
      throws InvalidKeyException {
    KeyFileKind kind = kindOf(keys);
    Stream<AgeRecipient> shown =
        kind == KeyFileKind.SECRET
            ? keys.identities(NO_PASSWORD, why -> {}).stream().map(AgeIdentity::recipient)
            : keys.recipients(NO_PASSWORD).stream();
    return new StoredKey(file, kind, joined(shown.map(AgeRecipient::curveName)), bareCurve, "");
  }

  /** A curve that is too small for encryption still signs. */
  private static Optional<StoredKey> forSigning(Path file, String bareCurve, UserKeys keys) {
    String curves = "";
    KeyFileKind kind = KeyFileKind.UNUSABLE;
    try {
      curves =
          joined(keys.verifyingKeys(NO_PASSWORD).stream().map(key -> KeyCurve.of(key).toString()));
      kind = KeyFileKind.PUBLIC;
      keys.secretKey(NO_PASSWORD);
      kind = KeyFileKind.SECRET;
    } catch (InvalidKeyException noFurther) {
      // The kind says how far it got.
    }
    return curves.isEmpty()
        ? Optional.empty()
        : Optional.of(new StoredKey(file, kind, curves, bareCurve, ""));
  }

  private static String joined(Stream<String> curves) {
    return curves.distinct().collect(Collectors.joining(", "));
  }

  static StoredKey unusable(Path file, Exception reason) {
    return new StoredKey(file, KeyFileKind.UNUSABLE, "", "", Wording.failure(reason));
  }

  private static KeyFileKind kindOf(UserKeys keys) {
    try {
      return keys.needsPassword(true) || keys.identities(NO_PASSWORD, why -> {}).isEmpty()
          ? KeyFileKind.LOCKED
          : KeyFileKind.SECRET;
    } catch (InvalidKeyException onlyPublic) {
      return KeyFileKind.PUBLIC;
    }
  }

  boolean isSecret() {
    return kind == KeyFileKind.SECRET || kind == KeyFileKind.LOCKED;
  }

  /** X25519 keys only encrypt. */
  boolean servesSignatures() {
    return kind != KeyFileKind.UNUSABLE && !curve.contains("X25519");
  }

  /** Ed25519 has a hash of its own. */
  boolean takesHash() {
    return !curve.equals(KeyCurve.ED25519.toString());
  }

  /** Returns whether using the secret half, or else the public half, takes a password. */
  boolean needsPassword(boolean secretHalf) {
    return kind == KeyFileKind.LOCKED && (secretHalf || curve.isEmpty());
  }

  String name() {
    return Wording.line(String.valueOf(file.getFileName()));
  }

  /** Two folders may hold keys of one name, so a list shows the folder's name too. */
  @Override
  public String toString() {
    Path folder = file.getParent();
    return folder == null || folder.getFileName() == null
        ? name()
        : name() + "  (in " + Wording.line(folder.getFileName().toString()) + ")";
  }
}
