package dev.trefoil.cli.keys;

import dev.trefoil.cli.frame.CommandFailure;
import dev.trefoil.cli.frame.Output;
import dev.trefoil.cli.frame.PasswordOption;
import dev.trefoil.cli.frame.Terminal;
import dev.trefoil.cli.frame.TrefoilCommand;
import dev.trefoil.support.KeyCurve;
import dev.trefoil.support.UserKeys;
import dev.trefoil.support.UserKeys.Whose;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that reads key files. It asks for a password only if a file needs one. */
public abstract class KeyCommand extends TrefoilCommand {

  /** Takes what a command needs from a key file. */
  interface KeyUse<K> {
    K of(UserKeys keys, char[] password) throws InvalidKeyException;
  }

  @Mixin PasswordOption password;

  @Option(
      names = "--curve",
      paramLabel = "NAME",
      completionCandidates = KeygenCommand.CurveNames.class,
      description = "The curve of a key that is a bare point or secret, in hex, base64 or binary.")
  private @Nullable String curveName;

  /** Reads a secret key from a file or {@code -}. */
  final PrivateKey secretKey(Path path, KeyUse<PrivateKey> use) throws IOException {
    return read(path, Whose.OWN, /* secretHalf= */ true, use);
  }

  /** Reads public keys, certificates' keys or secret keys' public halves. */
  final <K> K publicHalf(Path path, Whose whose, KeyUse<K> use) throws IOException {
    return read(path, whose, /* secretHalf= */ false, use);
  }

  final <K> K read(Path path, Whose whose, boolean secretHalf, KeyUse<K> use) throws IOException {
    // "No such file" would repeat the secret.
    if (path.toString().toUpperCase(Locale.ROOT).matches("(?s).*AGE-SECRET-KEY-(PQ-)?1\\w{20}.*")) {
      throw CommandFailure.usage(
          "a secret key does not belong on the command line, where others can see it;"
              + " give the name of its file, or - to read it from standard input");
    }
    KeyCurve curve = curveName == null ? null : KeyCurve.named(curveName);
    char[] typed = {};
    try (InputStream in = terminal().open(path)) {
      UserKeys keys = UserKeys.read(in, curve, whose);
      // Among identities, a locked key may stand beside one that needs no password.
      if (keys.needsPassword(secretHalf)
          || (secretHalf && password.given() && keys.hasLockedKey())) {
        typed = password.read(terminal(), Terminal.nameOf(path));
      }
      return use.of(keys, typed);
    } catch (InvalidKeyException e) {
      throw CommandFailure.usage(about(path, e));
    } finally {
      Arrays.fill(typed, '\0');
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

  /** Refuses an option, if it was given, that Ed25519 has no use for. */
  static void refuseForEd25519(boolean given, String option, String reason) {
    if (given) {
      throw CommandFailure.usage(option + " is for ECDSA: " + reason + "; leave it out");
    }
  }

  /** Returns a reason, led by the name of the input that it is about. */
  protected static String about(Path input, Exception reason) {
    return Terminal.nameOf(input) + ": " + reason.getMessage();
  }
}
