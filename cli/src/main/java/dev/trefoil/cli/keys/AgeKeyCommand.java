package dev.trefoil.cli.keys;

import dev.trefoil.cli.frame.CommandFailure;
import dev.trefoil.sealed.AgeIdentity;
import dev.trefoil.sealed.AgeKeyFile;
import dev.trefoil.sealed.AgeRecipient;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.security.InvalidKeyException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** A command that also reads age's identity files and lists of recipients. */
public abstract class AgeKeyCommand extends KeyCommand {
  /** Reads the public keys in a file or {@code -}, or the public halves of its secret keys. */
  protected final List<AgeRecipient> recipients(Path path) throws IOException {
    try {
      AgeKeyFile file = readKeys(path);
      return file.recipientsNeedPassword()
          ? unlock(file, path).stream().map(AgeIdentity::recipient).toList()
          : file.recipients();
    } catch (InvalidKeyException e) {
      throw CommandFailure.usage(about(path, e));
    }
  }

  /** Reads the secret keys in a file or {@code -}. */
  protected final List<AgeIdentity> identities(Path path) throws IOException {
    try {
      AgeKeyFile file = readKeys(path);
      return file.identitiesNeedPassword() ? unlock(file, path) : file.identities();
    } catch (InvalidKeyException e) {
      throw CommandFailure.usage(about(path, e));
    }
  }

  private AgeKeyFile readKeys(Path path) throws IOException, InvalidKeyException {
    // "No such file" would repeat the secret.
    if (path.toString().toUpperCase(Locale.ROOT).matches("(?s).*AGE-SECRET-KEY-(PQ-)?1\\w{20}.*")) {
      throw CommandFailure.usage(
          "a secret key does not belong on the command line, where others can see it;"
              + " give the name of its file, or - to read it from standard input");
    }
    try (InputStream in = terminal().open(path)) {
      return AgeKeyFile.read(in);
    }
  }

  private List<AgeIdentity> unlock(AgeKeyFile file, Path path)
      throws IOException, InvalidKeyException {
    char[] typed = passwordFor(path);
    try {
      return file.identities(typed);
    } finally {
      Arrays.fill(typed, '\0');
    }
  }
}
