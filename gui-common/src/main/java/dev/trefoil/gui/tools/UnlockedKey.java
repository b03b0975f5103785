package dev.trefoil.gui.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.keyfile.KeyWriter;
import dev.trefoil.sealed.AgeIdentity;
import dev.trefoil.sealed.AgeRecipient;
import dev.trefoil.support.Outputs;
import dev.trefoil.support.UserKeys;
import java.io.IOException;
import java.nio.file.Path;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** A key file with its password, which is empty if none is needed. */
final class UnlockedKey {
  private interface Use<K> {
    K of(UserKeys keys) throws InvalidKeyException;
  }

  private final StoredKey key;
  private final char[] password;

  UnlockedKey(StoredKey key, char[] password) {
    this.key = key;
    this.password = password;
  }

  String name() {
    return key.name();
  }

  PrivateKey signingKey() throws IOException, InvalidKeyException {
    return read(keys -> keys.signingKey(password));
  }

  List<PublicKey> verifyingKeys() throws IOException, InvalidKeyException {
    return read(keys -> keys.verifyingKeys(password));
  }

  List<AgeIdentity> identities(Consumer<String> passedOver)
      throws IOException, InvalidKeyException {
    return read(keys -> keys.identities(password, passedOver));
  }

  List<AgeRecipient> recipients() throws IOException, InvalidKeyException {
    return read(keys -> keys.recipients(password));
  }

  private <K> K read(Use<K> use) throws IOException, InvalidKeyException {
    try {
      return use.of(StoredKey.read(key.file(), key.bareCurve()));
    } catch (InvalidKeyException e) {
      throw new InvalidKeyException(name() + ": " + e.getMessage(), e);
    }
  }

  /** Returns the recipients, one a line. */
  String recipientsText() throws IOException, InvalidKeyException {
    return lines(recipients());
  }

  private static String lines(List<AgeRecipient> recipients) {
    return recipients.stream().map(AgeRecipient::toString).collect(Collectors.joining("\n"));
  }

  /**
   * Writes the public half into a new file, and returns that: PEM, but age's text for an X25519 key
   * that came so, or in a list.
   */
  Path savePublicKey(Path file) throws IOException, InvalidKeyException {
    String text;
    try {
      text = verifyingKeys().stream().map(KeyWriter::toPem).collect(Collectors.joining());
    } catch (InvalidKeyException notForSigning) {
      List<AgeRecipient> all = recipients();
      text =
          all.size() > 1 || read(UserKeys::hasAgeText)
              ? lines(all) + "\n"
              : read(keys -> KeyWriter.toPem(keys.publicKey(password)));
    }
    return Outputs.write(file, text.getBytes(UTF_8));
  }

  void wipe() {
    Arrays.fill(password, '\0');
  }
}
