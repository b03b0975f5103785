package dev.trefoil.cli.keys;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.trefoil.cli.frame.Exit;
import dev.trefoil.cli.frame.ForceOption;
import dev.trefoil.cli.frame.Output;
import dev.trefoil.cli.frame.TrefoilCommand;
import dev.trefoil.sealed.AgeIdentity;
import dev.trefoil.sealed.AgeKeyFile;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code trefoil age-keygen}. */
@Command(
    name = "age-keygen",
    description = "Make an X25519 identity, which every age program can decrypt with.",
    footer = {
      "%nSuch a key cannot sign. The key that 'trefoil keygen' makes by default can both sign and decrypt.",
      "%nExamples:",
      "  trefoil age-keygen -o age-key.txt",
      "  trefoil pubkey --format age age-key.txt    print its recipient again"
    })
public final class AgeKeygenCommand extends TrefoilCommand {
  @Option(
      names = {"-o", "--output"},
      paramLabel = "KEY",
      required = true,
      description = "The file to write, which only you can read (- is standard output).")
  private Path output = Path.of("-");

  @Mixin private ForceOption force;

  @Override
  public Integer call() throws IOException {
    AgeIdentity identity = AgeIdentity.generateX25519();
    try (Output file = terminal().createSecret(output, force.given())) {
      file.stream().write(AgeKeyFile.toText(identity).getBytes(US_ASCII));
      file.commit();
    }
    terminal().err().println("Public key: " + identity.recipient());
    return Exit.OK;
  }
}
