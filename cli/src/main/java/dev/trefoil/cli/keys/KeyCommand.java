package dev.trefoil.cli.keys;

import dev.trefoil.cli.frame.CommandFailure;
import dev.trefoil.cli.frame.Output;
import dev.trefoil.cli.frame.PasswordOption;
import dev.trefoil.cli.frame.Terminal;
import dev.trefoil.cli.frame.TrefoilCommand;
import dev.trefoil.keyfile.KeyFile;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.EcSecretKey;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.security.InvalidKeyException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import picocli.CommandLine.Mixin;

/** A command that reads key files. It asks for a password only if a file needs one. */
public abstract class KeyCommand extends TrefoilCommand {

  @Mixin private PasswordOption password;

  /** Reads a secret key from a file or {@code -}. */
  protected final EcSecretKey secretKey(Path path) throws IOException {
    try {
      return secretKey(read(path), path);
    } catch (InvalidKeyException e) {
      throw CommandFailure.usage(about(path, e));
    }
  }

  /** Reads a public key, a certificate's key or a secret key's public half. */
  protected final EcPublicKey publicKey(Path path) throws IOException {
    try {
      KeyFile file = read(path);
      return file.publicKeyNeedsPassword() ? secretKey(file, path).publicKey() : file.publicKey();
    } catch (InvalidKeyException e) {
      throw CommandFailure.usage(about(path, e));
    }
  }

  /** Refuses two inputs that are both {@code -}, since the second would silently be empty. */
  protected final void checkInputs(Path... inputs) {
    if (withPasswordFile(inputs).stream().filter(Terminal::isStandardStream).count() > 1) {
      throw CommandFailure.usage("only one input can be '-'; put the others in files");
    }
  }

  /** Refuses an output that is one of the inputs, or the password's file. */
  protected final void checkOutput(Path output, Path... inputs) throws IOException {
    Output.requireApart(output, withPasswordFile(inputs));
  }

  private List<Path> withPasswordFile(Path... inputs) {
    List<Path> all = new ArrayList<>(List.of(inputs));
    password.file().ifPresent(all::add);
    return all;
  }

  private KeyFile read(Path path) throws IOException, InvalidKeyException {
    try (InputStream in = terminal().open(path)) {
      return KeyFile.read(in);
    }
  }

  private EcSecretKey secretKey(KeyFile file, Path path) throws IOException, InvalidKeyException {
    if (!file.secretKeyNeedsPassword()) {
      return file.secretKey();
    }
    char[] typed = passwordFor(path);
    try {
      return file.secretKey(typed);
    } finally {
      Arrays.fill(typed, '\0');
    }
  }

  /** Asks for a key file's password. The caller wipes it. */
  final char[] passwordFor(Path path) throws IOException {
    return password.read(terminal(), Terminal.nameOf(path));
  }

  /** Returns a reason, led by the name of the input that it is about. */
  protected static String about(Path input, Exception reason) {
    return Terminal.nameOf(input) + ": " + reason.getMessage();
  }
}
