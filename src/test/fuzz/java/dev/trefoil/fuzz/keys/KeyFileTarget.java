package dev.trefoil.fuzz.keys;

import static dev.trefoil.fuzz.harness.Target.requireEqual;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.fuzz.harness.Target;
import dev.trefoil.internal.encoding.CurveParameters;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.keyfile.KeyFile;
import dev.trefoil.keyfile.KeyWriter;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.keys.Ed25519SecretKey;
import dev.trefoil.sealed.AgeIdentity;
import dev.trefoil.support.KeyCurve;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

/** Key files in every form. A key that is read can be written, and is then read as the same key. */
public final class KeyFileTarget implements Target {
  @Override
  public List<byte[]> seeds() throws GeneralSecurityException {
    List<EcSecretKey> keys = SampleKeys.keys();
    List<byte[]> seeds = new ArrayList<>();
    for (EcSecretKey key : keys) {
      seeds.addAll(
          List.of(
              key.getEncoded(),
              key.publicKey().getEncoded(),
              SampleKeys.sec1WithCurve(key),
              Bytes.concat(CurveParameters.encode(key.curve()), SampleKeys.sec1(key))));
    }
    for (PrivateKey raw : SampleKeys.rawKeys()) {
      seeds.addAll(
          List.of(
              SampleKeys.version2(raw),
              SampleKeys.pbes2(raw.getEncoded()),
              SampleKeys.certificate("a", "a", KeyCurve.publicHalf(raw))));
    }
    Ed25519SecretKey edwards = Ed25519SecretKey.generate();
    seeds.addAll(
        Target.texts(
            SampleKeys.pem("OPENSSH PRIVATE KEY", "", SampleKeys.sshSecret(edwards)),
            KeyCurve.sshLine(edwards.publicKey()) + " comment",
            AgeIdentity.generateX25519().exportSecret()));
    EcSecretKey key = keys.get(0);
    String pem = KeyWriter.toPem(key);
    byte[] leaf = SampleKeys.certificate("root", "leaf", key.publicKey());
    byte[] root = SampleKeys.certificate("root", "root", keys.get(1).publicKey());
    seeds.addAll(
        List.of(
            SampleKeys.pbes2(key.getEncoded()),
            SampleKeys.pkcs12Scheme(key.getEncoded()),
            SampleKeys.keyStore(key),
            Bytes.concat(root, leaf),
            pem.getBytes(UTF_16)));
    seeds.addAll(
        Target.texts(
            pem,
            KeyWriter.toPem(key.publicKey()),
            SampleKeys.pem("TRUSTED CERTIFICATE", "", leaf),
            SampleKeys.pem("RSA PRIVATE KEY", "", new byte[3]) + pem,
            SampleKeys.pem("OPENSSH PRIVATE KEY", "", SampleKeys.sshSecret(key)),
            SampleKeys.sshLine(SampleKeys.sshPublic(key.publicKey())),
            SampleKeys.legacyPem(SampleKeys.sec1WithCurve(key)),
            "{\"key\": \""
                + pem.replace("\n", "\\n").replace(" ", "%20").replace("-", "&#45;")
                + "\"}",
            "# a comment\nexport KEY=" + Base64.getEncoder().encodeToString(pem.getBytes(UTF_8)),
            HexFormat.ofDelimiter(":").formatHex(key.getEncoded())));
    return seeds;
  }

  @Override
  public boolean accepts(byte[] input) throws Exception {
    return holdsAKey(input);
  }

  static boolean holdsAKey(byte[] input) throws Exception {
    Optional<KeyFile> file = Target.attempt(InvalidKeyException.class, () -> KeyFile.parse(input));
    if (file.isEmpty()) {
      return false;
    }
    Optional<PrivateKey> secret =
        Target.attempt(
            InvalidKeyException.class,
            () -> file.get().secretKeyAs(PrivateKey.class, SampleKeys.PASSWORD));
    Optional<PublicKey> shown =
        Target.attempt(InvalidKeyException.class, () -> file.get().publicKeyAs(PublicKey.class));
    Target.attempt(InvalidKeyException.class, file.get()::publicKeys);
    Target.attempt(InvalidKeyException.class, file.get()::verifyingKeys);
    if (secret.isPresent()) {
      requireEqual(
          KeyFile.parse(secret.get().getEncoded()).secretKeyAs(PrivateKey.class),
          secret.get(),
          "a secret key survives being written");
    }
    if (shown.isPresent()) {
      requireEqual(
          KeyFile.parse(shown.get().getEncoded()).publicKeyAs(PublicKey.class),
          shown.get(),
          "a public key survives being written");
    }
    return secret.isPresent() || shown.isPresent();
  }
}
