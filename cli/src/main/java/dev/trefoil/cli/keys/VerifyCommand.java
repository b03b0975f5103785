package dev.trefoil.cli.keys;

import dev.trefoil.cli.frame.CommandFailure;
import dev.trefoil.cli.frame.Exit;
import dev.trefoil.cli.frame.SafeText;
import dev.trefoil.crypto.Ecdsa;
import dev.trefoil.crypto.EcdsaVerifier;
import dev.trefoil.hash.Hash;
import dev.trefoil.keys.EcPublicKey;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code trefoil verify}. */
@Command(
    name = "verify",
    description = "Check a file's ECDSA signature. Exits 0 if it is good, and 1 if not.",
    footer = {
      "%nExamples:",
      "  trefoil verify -p key.pub -s report.sig report.pdf",
      "  trefoil verify -p signer.crt -s app.sig --hash sha256 app.zip"
    })
public final class VerifyCommand extends KeyCommand {
  @Option(
      names = {"-p", "--public"},
      paramLabel = "PUBLIC",
      required = true,
      description = "The signer's public key or certificate.")
  private Path keyFile = Path.of("-");

  @Option(
      names = {"-s", "--signature"},
      paramLabel = "SIG",
      required = true,
      description = "The signature: DER or fixed-width, in binary, hex or base64.")
  private Path signatureFile = Path.of("-");

  @Mixin private HashOption hashOption;

  @Option(names = "--low-s", description = "Refuse a signature whose s is in the upper half.")
  private boolean lowS;

  @Parameters(paramLabel = "FILE", description = "The signed file (- is standard input).")
  private Path file = Path.of("-");

  @Override
  public Integer call() throws IOException {
    checkInputs(keyFile, signatureFile, file);
    EcPublicKey key = publicKey(keyFile);
    Hash hash = hashOption.on(key.curve());
    byte[] signature;
    byte[] digest;
    try (InputStream in = terminal().open(file)) {
      signature = SignatureFile.read(terminal(), signatureFile, key.curve());
      digest = hash.digest(in);
    }
    EcdsaVerifier verifier = Ecdsa.verifier(key);
    if (!verifier.verifyDigest(digest, signature)) {
      throw CommandFailure.failed(
          "BAD signature: %s was changed, or signed with another key or a hash other than %s (see --hash)"
              .formatted(nameOf(file), hash));
    }
    if (lowS && !verifier.lowS().verifyDigest(digest, signature)) {
      throw CommandFailure.failed(
          "BAD signature: it matches, but its s is high and --low-s is set");
    }
    terminal()
        .out()
        .printf("Good signature on %s (%s, %s)%n", SafeText.line(nameOf(file)), key.curve(), hash);
    return Exit.OK;
  }
}
