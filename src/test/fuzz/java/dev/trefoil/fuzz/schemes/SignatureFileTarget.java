package dev.trefoil.fuzz.schemes;

import static dev.trefoil.fuzz.harness.Target.requireEqual;

import dev.trefoil.crypto.Ecdsa;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.fuzz.harness.Target;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.support.SignatureFile;
import java.security.SignatureException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

/** Signature files in any wrapping. What comes out is strict DER, or for Ed25519 has 64 bytes. */
public final class SignatureFileTarget implements Target {
  private final EllipticCurve curve = EllipticCurve.named("P-256");

  @Override
  public List<byte[]> seeds() throws SignatureException {
    byte[] der = Ecdsa.sign(EcSecretKey.generate(curve), new byte[0]);
    String hex = HexFormat.of().formatHex(der);
    List<byte[]> seeds = new ArrayList<>(List.of(der, Ecdsa.toFixedWidth(curve, der)));
    seeds.addAll(
        Target.texts(
            "0x" + hex,
            "{\"data\": {\"signature\": \"vault:v1:"
                + Base64.getEncoder().encodeToString(der)
                + "\"}}",
            "[{\"r\": \"0x1\", \"s\": \"2\"}]",
            "EC-SHA2-256(a file)= " + hex + "\n",
            "# signed\n-----BEGIN\n" + Base64.getMimeEncoder().encodeToString(der)));
    return seeds;
  }

  @Override
  public boolean accepts(byte[] input) throws Exception {
    Optional<byte[]> der =
        Target.attempt(SignatureException.class, () -> SignatureFile.parse(input, curve));
    if (der.isPresent()) {
      requireEqual(
          Ecdsa.toDer(curve, Ecdsa.toFixedWidth(curve, der.get())), der.get(), "the result is DER");
    }
    Target.attempt(SignatureException.class, () -> SignatureFile.parseEd25519(input))
        .ifPresent(raw -> requireEqual(raw.length, 64, "an Ed25519 signature has 64 bytes"));
    return der.isPresent();
  }
}
