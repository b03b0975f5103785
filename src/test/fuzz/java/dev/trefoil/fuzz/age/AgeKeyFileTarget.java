package dev.trefoil.fuzz.age;

import static dev.trefoil.fuzz.harness.Target.require;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.fuzz.harness.Target;
import dev.trefoil.keyfile.KeyWriter;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.sealed.AgeIdentity;
import dev.trefoil.sealed.AgeKeyFile;
import java.security.InvalidKeyException;
import java.util.List;
import java.util.stream.Collectors;

/** Identity files and lists of recipients. No refusal quotes the secret. */
public final class AgeKeyFileTarget implements Target {
  private final List<AgeIdentity> identities = new AgeSamples().identities;
  private final String secret = identities.get(0).exportSecret();

  @Override
  public List<byte[]> seeds() {
    String recipients =
        identities.stream()
            .map(identity -> identity.recipient() + " # remark\r\n")
            .collect(Collectors.joining());
    return Target.texts(
        AgeKeyFile.toText(identities.get(0)),
        "KEY=\"" + secret + "\"",
        recipients,
        "# ssh-rsa AAAAB3\n" + recipients + secret,
        "Public key: [\"" + identities.get(0).recipient() + "\"]",
        KeyWriter.toPem(EcSecretKey.generate(EllipticCurve.named("P-256"))));
  }

  @Override
  public boolean accepts(byte[] input) {
    try {
      AgeKeyFile file = AgeKeyFile.parse(input);
      checkIdentities(file);
      require(!file.recipients().isEmpty(), "there is a recipient");
      return true;
    } catch (InvalidKeyException e) {
      checkRefusal(e);
      return false;
    }
  }

  private void checkIdentities(AgeKeyFile file) {
    try {
      require(!file.identities().isEmpty(), "there is an identity");
    } catch (InvalidKeyException e) {
      checkRefusal(e);
    }
  }

  private void checkRefusal(InvalidKeyException refusal) {
    require(!refusal.getMessage().contains(secret.substring(30, 45)), "no refusal quotes a secret");
  }
}
