package dev.trefoil.gui.tools;

import dev.trefoil.support.SealedFiles;
import java.nio.file.Path;
import java.util.Optional;

/** The things that can be done with a local file. Each takes that file and one other. */
enum Tool {
  SIGN("Sign", "Save as", "Proves that a file is yours and unchanged. OpenSSL can check it too."),
  VERIFY(
      "Verify",
      "Signature",
      "Checks that a file was signed with a key, and has not changed since."),
  ENCRYPT(
      "Encrypt",
      "Save as",
      "Seals a file in the age format. Only the keys or the passphrase that you choose can open it."),
  DECRYPT(
      "Decrypt", "Save as", "Opens an age file. A file that is cut or changed leaves no output."),
  RECEIPT(
      "Check a receipt",
      "Content",
      "Checks a saved receipt, or a sender's signature, without any server.");

  final String title;
  final String otherLabel;
  final String purpose;

  Tool(String title, String otherLabel, String purpose) {
    this.title = title;
    this.otherLabel = otherLabel;
    this.purpose = purpose;
  }

  /** Returns whether the other file is an output. */
  boolean writes() {
    return this != VERIFY && this != RECEIPT;
  }

  boolean needsSecret() {
    return this == SIGN || this == DECRYPT;
  }

  boolean takesPassphrase() {
    return this == ENCRYPT || this == DECRYPT;
  }

  boolean hashes() {
    return this == SIGN || this == VERIFY;
  }

  boolean accepts(StoredKey key) {
    return this != RECEIPT
        && key.kind() != StoredKey.KeyFileKind.UNUSABLE
        && (!needsSecret() || key.isSecret())
        && (!hashes() || key.servesSignatures());
  }

  /** Suggests the other file. */
  Optional<Path> otherFor(Path file) {
    return switch (this) {
      case SIGN, VERIFY -> Optional.of(file.resolveSibling(file.getFileName() + ".sig"));
      case ENCRYPT -> Optional.of(SealedFiles.sealedName(file));
      case DECRYPT -> Optional.of(SealedFiles.openedName(file));
      case RECEIPT -> Optional.empty();
    };
  }

  @Override
  public String toString() {
    return title;
  }
}
