package dev.trefoil.fuzz.age;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.fuzz.harness.Target;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.keys.Ed25519SecretKey;
import dev.trefoil.sealed.AgeIdentity;
import dev.trefoil.sealed.AgeRecipient;
import dev.trefoil.sealed.Sealer;
import java.util.ArrayList;
import java.util.List;

/** An identity for each kind of stanza, and files that are sealed to them. */
final class AgeSamples {
  static final byte[] CONTENT = "content".getBytes(UTF_8);
  static final char[] PASSPHRASE = "sesame".toCharArray();

  final List<AgeIdentity> identities =
      List.of(
          AgeIdentity.generateX25519(),
          on("P-256"),
          on("dik256k1"),
          AgeIdentity.ofEd25519(Ed25519SecretKey.generate()));

  private static AgeIdentity on(String curve) {
    return AgeIdentity.of(EcSecretKey.generate(EllipticCurve.named(curve)));
  }

  List<byte[]> files() {
    List<AgeRecipient> recipients = identities.stream().map(AgeIdentity::recipient).toList();
    List<byte[]> files = new ArrayList<>();
    recipients.forEach(recipient -> files.add(Sealer.to(recipient).seal(CONTENT)));
    files.add(Sealer.to(recipients).seal(CONTENT));
    files.add(Sealer.withPassphrase(PASSPHRASE, 2).seal(CONTENT));
    String armoured = new String(Sealer.to(recipients.get(0)).armoured().seal(CONTENT), UTF_8);
    files.addAll(Target.texts(armoured, "\ufeff \n" + armoured.replace("\n", "\r\n")));
    files.add(armoured.getBytes(UTF_16));
    return files;
  }
}
