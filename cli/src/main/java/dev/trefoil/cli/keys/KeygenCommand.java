package dev.trefoil.cli.keys;

import dev.trefoil.cli.frame.CommandFailure;
import dev.trefoil.cli.frame.Exit;
import dev.trefoil.cli.frame.ForceOption;
import dev.trefoil.cli.frame.Output;
import dev.trefoil.cli.frame.PasswordOption;
import dev.trefoil.cli.frame.SafeText;
import dev.trefoil.cli.frame.Terminal;
import dev.trefoil.cli.frame.TrefoilCommand;
import dev.trefoil.keyfile.KeyWriter;
import dev.trefoil.support.KeyCurve;
import dev.trefoil.support.UserKeys;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code trefoil keygen}. */
@Command(
    name = "keygen",
    description = "Make a secret key, as PKCS#8 PEM that only you can read.",
    footer = {
      "%nExamples:",
      "  trefoil keygen -o key.pem",
      "  trefoil keygen --curve ed25519 -o signing.pem",
      "  trefoil keygen --curve secp256k1 --ask-password -o wallet.pem"
    })
public final class KeygenCommand extends TrefoilCommand {

  @Option(
      names = "--curve",
      paramLabel = "NAME",
      completionCandidates = CurveNames.class,
      description =
          "${COMPLETION-CANDIDATES}, an alias or an OID. dik384 and dik512 are no standard."
              + " Ed25519 cannot derive, and X25519 cannot sign."
              + " Default: P-256.")
  private @Nullable String curveName;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "KEY",
      required = true,
      description = "The file to write (- is standard output).")
  private Path output = Path.of("-");

  @Option(
      names = "--ask-password",
      description = "Protect the key with a password, as --password-file does.")
  private boolean ask;

  @Option(
      names = "--from-hex",
      paramLabel = "FILE",
      description =
          "Take the secret from FILE, in hex, base64 or WIF, instead of making one. Needs --curve.")
  private @Nullable Path hexFile;

  @Mixin private PasswordOption password;
  @Mixin private ForceOption force;

  @Override
  public Integer call() throws IOException {
    KeyCurve curve = KeyCurve.named(Objects.requireNonNullElse(curveName, "P-256"));
    Output.requireApart(
        output, Stream.concat(password.file().stream(), Stream.ofNullable(hexFile)).toList());
    try (Output file = terminal().createSecret(output, force.given())) {
      file.stream().write(pem(key(curve)).getBytes(StandardCharsets.US_ASCII));
      file.commit();
    }
    if (!Terminal.isStandardStream(output)) {
      String name = SafeText.line(output.toString());
      terminal()
          .err()
          .printf(
              "Wrote %s %s key to %s. 'trefoil pubkey %3$s' prints the half to share.%n",
              curve.ec().isPresent() ? "a" : "an", curve, name);
    }
    if (curve.ec().isPresent() && curve.ec().get().oid().isEmpty()) {
      terminal().err().println(curve + " is no standard: few other programs will read this key.");
    } else if (!curve.isSound()) {
      terminal().err().println(curve + " is too weak for new systems; prefer P-256.");
    }
    return Exit.OK;
  }

  private PrivateKey key(KeyCurve curve) throws IOException {
    if (hexFile == null) {
      return curve.generate();
    }
    if (curveName == null) {
      throw CommandFailure.usage("a bare secret does not say which curve it is for; give --curve");
    }
    try (InputStream in = terminal().open(hexFile)) {
      PrivateKey key = UserKeys.read(in, curve, UserKeys.Whose.OWN).secretKey(new char[0]);
      if (!KeyCurve.of(key).equals(curve)) {
        throw new InvalidKeyException(
            "the key is on " + KeyCurve.of(key) + "; give that as --curve");
      }
      return key;
    } catch (InvalidKeyException e) {
      throw CommandFailure.usage(KeyCommand.about(hexFile, e));
    }
  }

  private String pem(PrivateKey key) throws IOException {
    if (!ask && !password.given()) {
      return KeyWriter.toPem(key);
    }
    char[] chosen = password.choose(terminal(), "the new key");
    try {
      return KeyWriter.toPem(key, chosen);
    } finally {
      Arrays.fill(chosen, '\0');
    }
  }

  static final class CurveNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return KeyCurve.names().iterator();
    }
  }
}
