package dev.trefoil.gui.tools;

import dev.trefoil.gui.widget.Wording;
import dev.trefoil.sealed.AgeKeyFile;
import dev.trefoil.sealed.AgeRecipient;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.InvalidKeyException;
import java.util.stream.Collectors;

/**
 * A key file, described without its password.
 *
 * @param curve its curve or curves; empty where a password hides it
 * @param problem why the file cannot be used; empty if it can
 */
record StoredKey(Path file, KeyFileKind kind, String curve, String problem) {
  /** What a file holds. */
  enum KeyFileKind {
    SECRET,
    LOCKED,
    PUBLIC,
    UNUSABLE
  }

  static StoredKey describe(Path file) {
    try {
      if (Files.isDirectory(file)) {
        throw new InvalidKeyException("that is a folder, not a key file");
      }
      AgeKeyFile keys = AgeKeyFile.read(file);
      if (keys.recipientsNeedPassword()) {
        return new StoredKey(file, KeyFileKind.LOCKED, "", "");
      }
      String curves =
          keys.recipients().stream()
              .map(AgeRecipient::curveName)
              .distinct()
              .collect(Collectors.joining(", "));
      return new StoredKey(file, kindOf(keys), curves, "");
    } catch (IOException | InvalidKeyException e) {
      return new StoredKey(file, KeyFileKind.UNUSABLE, "", Wording.failure(e));
    }
  }

  private static KeyFileKind kindOf(AgeKeyFile keys) {
    try {
      return keys.identitiesNeedPassword() || keys.identities().isEmpty()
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
