package dev.trefoil.cli.keys;

import dev.trefoil.cli.frame.Exit;
import dev.trefoil.crypto.Ecdh;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.support.UserKeys;
import dev.trefoil.support.UserKeys.Whose;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HexFormat;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code trefoil derive}. */
@Command(
    name = "derive",
    description = {
      "Print the ECDH secret that you share with another key's owner, in hex.",
      "Pass it through a key derivation function before you use it as a key."
    },
    footer = {"%nExample:", "  trefoil derive -k alice.pem -p bob.pub"})
public final class DeriveCommand extends KeyCommand {
  @Option(
      names = {"-k", "--key"},
      paramLabel = "KEY",
      required = true,
      description = "Your secret key.")
  private Path ownFile = Path.of("-");

  @Option(
      names = {"-p", "--public"},
      paramLabel = "PUBLIC",
      required = true,
      description = "The other side's public key or certificate, on the same curve.")
  private Path peerFile = Path.of("-");

  @Override
  public Integer call() throws IOException {
    checkInputs(ownFile, peerFile);
    EcPublicKey peer = publicHalf(peerFile, Whose.ANYONES, UserKeys::publicKey);
    terminal().out().println(HexFormat.of().formatHex(Ecdh.agree(secretKey(ownFile), peer)));
    return Exit.OK;
  }
}
