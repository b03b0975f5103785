package dev.trefoil.system.sealed;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.keyfile.KeyWriter;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.keys.Ed25519SecretKey;
import dev.trefoil.keys.X25519SecretKey;
import dev.trefoil.sealed.AgeKeyFile;
import dev.trefoil.sealed.AgeRecipient;
import dev.trefoil.sealed.Opener;
import dev.trefoil.sealed.Sealer;
import java.security.PrivateKey;
import java.util.List;

/** Prints the JDK's modules, and then seals and opens the name of each kind of key. */
public final class EveryStanza {
  private EveryStanza() {}

  public static void main(String[] args) throws Exception {
    System.out.println(ModuleLayer.boot().modules().stream().map(Module::getName).toList());
    for (PrivateKey key :
        List.of(
            X25519SecretKey.generate(),
            Ed25519SecretKey.generate(),
            EcSecretKey.generate(EllipticCurve.named("P-256")),
            EcSecretKey.generate(EllipticCurve.named("secp256k1")))) {
      AgeKeyFile file = AgeKeyFile.parse(KeyWriter.toPem(key));
      AgeRecipient recipient = file.recipients().get(0);
      byte[] sealed = Sealer.to(recipient).armoured().seal(recipient.curveName().getBytes(UTF_8));
      System.out.println(new String(Opener.with(file.identities()).open(sealed), UTF_8));
    }
  }
}
