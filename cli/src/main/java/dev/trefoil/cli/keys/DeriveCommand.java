package dev.trefoil.cli.keys;

import dev.trefoil.cli.frame.CommandFailure;
import dev.trefoil.cli.frame.Exit;
import dev.trefoil.cli.frame.Terminal;
import dev.trefoil.crypto.Ecdh;
import dev.trefoil.crypto.X25519;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.keys.Ed25519PublicKey;
import dev.trefoil.keys.Ed25519SecretKey;
import dev.trefoil.keys.X25519PublicKey;
import dev.trefoil.keys.X25519SecretKey;
import dev.trefoil.support.KeyCurve;
import dev.trefoil.support.UserKeys;
import dev.trefoil.support.UserKeys.Whose;
import java.io.IOException;
import java.nio.file.Path;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.HexFormat;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code trefoil derive}. */
@Command(
    name = "derive",
    description = {
      "Print the ECDH or X25519 secret that you share with another key's owner, in hex.",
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
  public Integer call() throws IOException, InvalidKeyException {
    checkInputs(ownFile, peerFile);
    PublicKey peer = publicHalf(peerFile, Whose.ANYONES, UserKeys::publicKey);
    terminal()
        .out()
        .println(HexFormat.of().formatHex(agree(secretKey(ownFile, UserKeys::secretKey), peer)));
    return Exit.OK;
  }

  private byte[] agree(PrivateKey own, PublicKey peer) throws InvalidKeyException {
    if (own instanceof EcSecretKey secret && peer instanceof EcPublicKey point) {
      return Ecdh.agree(secret, point);
    }
    if (own instanceof X25519SecretKey secret && peer instanceof X25519PublicKey point) {
      return X25519.agree(secret, point);
    }
    if (own instanceof Ed25519SecretKey || peer instanceof Ed25519PublicKey) {
      throw CommandFailure.usage(
          Terminal.nameOf(own instanceof Ed25519SecretKey ? ownFile : peerFile)
              + ": found a key for Ed25519, which cannot derive a secret; make one that can with 'trefoil keygen --curve x25519'");
    }
    throw CommandFailure.usage(
        "your key is on %s and the other on %s; both must be on one curve"
            .formatted(KeyCurve.of(own), KeyCurve.of(peer)));
  }
}
