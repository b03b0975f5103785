package dev.trefoil.cli.keys;

import dev.trefoil.cli.frame.Exit;
import dev.trefoil.cli.frame.ForceOption;
import dev.trefoil.cli.frame.Output;
import dev.trefoil.crypto.Ecdsa;
import dev.trefoil.crypto.EcdsaSigner;
import dev.trefoil.keys.EcSecretKey;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code trefoil sign}. */
@Command(
    name = "sign",
    description = "Sign a file of any size with ECDSA. The signature is DER, as OpenSSL's is.",
    footer = {
      "%nExamples:",
      "  trefoil sign -k key.pem -o report.sig report.pdf",
      "  tar c docs | trefoil sign -k key.pem --hash sha512 -o docs.sig -"
    })
public final class SignCommand extends KeyCommand {
  @Option(
      names = {"-k", "--key"},
      paramLabel = "KEY",
      required = true,
      description = "Your secret key.")
  private Path keyFile = Path.of("-");

  @Option(
      names = {"-o", "--output"},
      paramLabel = "SIG",
      required = true,
      description = "The signature file to write (- is standard output).")
  private Path output = Path.of("-");

  @Mixin private HashOption hash;

  @Option(
      names = "--deterministic",
      description = "Use no randomness (RFC 6979): the same key and file give the same signature.")
  private boolean deterministic;

  @Option(names = "--low-s", description = "Keep s in the lower half, as Bitcoin demands.")
  private boolean lowS;

  @Option(names = "--fixed-width", description = "Write r and s side by side instead of DER.")
  private boolean fixedWidth;

  @Mixin private ForceOption force;

  @Parameters(paramLabel = "FILE", description = "The file to sign (- is standard input).")
  private Path file = Path.of("-");

  @Override
  public Integer call() throws IOException {
    checkInputs(keyFile, file);
    checkOutput(output, keyFile, file);
    try (InputStream in = terminal().open(file);
        Output signature = terminal().create(output, force.given())) {
      signature.stream().write(signer(secretKey(keyFile)).sign(in));
      signature.commit();
    }
    return Exit.OK;
  }

  private EcdsaSigner signer(EcSecretKey key) {
    EcdsaSigner signer = Ecdsa.signer(key).withHash(hash.on(key.curve()));
    signer = deterministic ? signer.deterministic() : signer;
    signer = lowS ? signer.lowS() : signer;
    return fixedWidth ? signer.fixedWidth() : signer;
  }
}
