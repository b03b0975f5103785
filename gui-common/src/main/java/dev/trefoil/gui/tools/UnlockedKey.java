package dev.trefoil.gui.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.keyfile.KeyFile;
import dev.trefoil.keyfile.KeyWriter;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.sealed.AgeIdentity;
import dev.trefoil.sealed.AgeKeyFile;
import dev.trefoil.sealed.AgeRecipient;
import dev.trefoil.support.Outputs;
import java.io.IOException;
import java.nio.file.Path;
import java.security.InvalidKeyException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** A key file with its password, which is empty if none is needed. */
final class UnlockedKey {
  private final StoredKey key;
  private final char[] password;

  UnlockedKey(StoredKey key, char[] password) {
    this.key = key;
    this.password = password;
  }

  String name() {
    return key.name();
  }

  EcSecretKey secretKey() throws IOException, InvalidKeyException {
    return KeyFile.read(key.file()).secretKey(password);
  }

  EcPublicKey publicKey() throws IOException, InvalidKeyException {
    return key.needsPassword(false)
        ? secretKey().publicKey()
        : KeyFile.read(key.file()).publicKey();
  }

  List<AgeIdentity> identities() throws IOException, InvalidKeyException {
    return AgeKeyFile.read(key.file()).identities(password);
  }

  List<AgeRecipient> recipients() throws IOException, InvalidKeyException {
    return key.needsPassword(false)
        ? identities().stream().map(AgeIdentity::recipient).toList()
        : AgeKeyFile.read(key.file()).recipients();
  }

  /** Returns the recipients, one a line. */
  String recipientsText() throws IOException, InvalidKeyException {
    return recipients().stream().map(AgeRecipient::toString).collect(Collectors.joining("\n"));
  }

  /**
   * Writes the public half into a new file, and returns that: PEM where there is one, or else
   * age's.
   */
  Path savePublicKey(Path file) throws IOException, InvalidKeyException {
    String text;
    try {
      text = KeyWriter.toPem(publicKey());
    } catch (InvalidKeyException onlyInAgesForm) {
      text = recipientsText() + "\n";
    }
    return Outputs.write(file, text.getBytes(UTF_8));
  }

  void wipe() {
    Arrays.fill(password, '\0');
  }
}
