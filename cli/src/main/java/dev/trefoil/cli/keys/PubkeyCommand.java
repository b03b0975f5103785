package dev.trefoil.cli.keys;

import dev.trefoil.cli.frame.Exit;
import dev.trefoil.cli.frame.ForceOption;
import dev.trefoil.cli.frame.Output;
import dev.trefoil.keyfile.KeyWriter;
import dev.trefoil.support.KeyCurve;
import dev.trefoil.support.UserKeys;
import dev.trefoil.support.UserKeys.Whose;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code trefoil pubkey}. */
@Command(
    name = "pubkey",
    description = "Print the public key of a secret key, a public key or a certificate.",
    footer = {
      "%nExamples:",
      "  trefoil pubkey key.pem > key.pub",
      "  trefoil pubkey --format hex certificate.crt",
      "  trefoil pubkey --curve P-256 vapid.key"
    })
public final class PubkeyCommand extends KeyCommand {
  enum Format {
    PEM,
    HEX,
    AGE,
    SSH
  }

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description =
          "pem (the default), hex for the bare, compressed point, age for a recipient, or ssh for OpenSSH.")
  private Format format = Format.PEM;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Write to FILE instead of standard output.")
  private Path output = Path.of("-");

  @Mixin private ForceOption force;

  @Parameters(paramLabel = "KEY", description = "The key file (- is standard input).")
  private Path keyFile = Path.of("-");

  @Override
  public Integer call() throws IOException {
    checkInputs(keyFile);
    checkOutput(output, keyFile);
    try (Output file = terminal().create(output, force.given())) {
      file.stream().write(text().getBytes(StandardCharsets.US_ASCII));
      file.commit();
    }
    return Exit.OK;
  }

  private String text() throws IOException {
    return switch (format) {
      case PEM -> KeyWriter.toPem(publicHalf(keyFile, Whose.EITHER, UserKeys::publicKey));
      case HEX ->
          HexFormat.of()
                  .formatHex(KeyCurve.bare(publicHalf(keyFile, Whose.EITHER, UserKeys::publicKey)))
              + "\n";
      case SSH ->
          publicHalf(
                  keyFile,
                  Whose.EITHER,
                  (keys, password) -> KeyCurve.sshLine(keys.publicKey(password)))
              + "\n";
      case AGE ->
          publicHalf(keyFile, Whose.EITHER, UserKeys::recipients).stream()
              .map(key -> key + "\n")
              .collect(Collectors.joining());
    };
  }
}
