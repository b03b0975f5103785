package dev.trefoil.fuzz.schemes;

import static dev.trefoil.fuzz.harness.Target.require;
import static dev.trefoil.fuzz.harness.Target.requireEqual;

import dev.trefoil.crypto.Ecdsa;
import dev.trefoil.crypto.EcdsaSigner;
import dev.trefoil.crypto.EcdsaVerifier;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.fuzz.harness.Choice;
import dev.trefoil.fuzz.harness.Target;
import dev.trefoil.hash.Hash;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.EcSecretKey;
import java.io.IOException;
import java.math.BigInteger;
import java.security.SignatureException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.bouncycastle.asn1.x9.X9ECParameters;
import org.bouncycastle.crypto.ec.CustomNamedCurves;
import org.bouncycastle.crypto.params.ECDomainParameters;
import org.bouncycastle.crypto.params.ECPublicKeyParameters;
import org.bouncycastle.crypto.signers.DSAEncoding;
import org.bouncycastle.crypto.signers.ECDSASigner;
import org.bouncycastle.crypto.signers.PlainDSAEncoding;
import org.bouncycastle.crypto.signers.StandardDSAEncoding;

/** Signatures in DER, fixed-width and recoverable form, with Bouncy Castle's verdict on each. */
public final class SignatureTarget implements Target {
  private static final byte[] DIGEST = Hash.SHA256.digest(new byte[0]);

  private record Signer(EcSecretKey key, ECDSASigner oracle) {}

  private final List<Signer> signers =
      Stream.of("secp256k1", "P-256").map(SignatureTarget::signer).toList();

  private static Signer signer(String curve) {
    EcSecretKey key = EcSecretKey.generate(EllipticCurve.named(curve));
    X9ECParameters theirs = CustomNamedCurves.getByName(curve);
    ECDSASigner oracle = new ECDSASigner();
    oracle.init(
        false,
        new ECPublicKeyParameters(
            theirs.getCurve().decodePoint(key.publicKey().encode()),
            new ECDomainParameters(theirs)));
    return new Signer(key, oracle);
  }

  @Override
  public List<byte[]> seeds() {
    List<byte[]> seeds = new ArrayList<>();
    for (Signer signer : signers) {
      EcdsaSigner ecdsa = Ecdsa.signer(signer.key());
      Stream.of(
              ecdsa.signDigest(DIGEST),
              ecdsa.fixedWidth().signDigest(DIGEST),
              ecdsa.signDigestRecoverable(DIGEST))
          .forEach(signature -> seeds.add(Choice.input(signers, signer, signature)));
    }
    return seeds;
  }

  @Override
  public boolean accepts(byte[] input) throws Exception {
    Choice<Signer> choice = Choice.of(signers, input);
    Signer signer = choice.chosen();
    byte[] signature = choice.rest();
    EllipticCurve curve = signer.key().curve();
    EcdsaVerifier verifier = Ecdsa.verifier(signer.key().publicKey());

    Optional<byte[]> fixed =
        Target.attempt(SignatureException.class, () -> Ecdsa.toFixedWidth(curve, signature));
    compare(signer, StandardDSAEncoding.INSTANCE, signature, fixed.isPresent(), verifier);
    if (fixed.isPresent()) {
      requireEqual(Ecdsa.toDer(curve, fixed.get()), signature, "DER is written as it was read");
    }
    Optional<byte[]> der =
        Target.attempt(SignatureException.class, () -> Ecdsa.toDer(curve, signature));
    compare(signer, PlainDSAEncoding.INSTANCE, signature, der.isPresent(), verifier.fixedWidth());

    Optional<EcPublicKey> recovered = Ecdsa.recover(curve, DIGEST, signature);
    recovered.ifPresent(
        key ->
            require(
                Ecdsa.verifier(key)
                    .fixedWidth()
                    .verifyDigest(DIGEST, Arrays.copyOf(signature, signature.length - 1)),
                "a recovered key verifies"));
    return fixed.isPresent() || der.isPresent() || recovered.isPresent();
  }

  private static void compare(
      Signer signer, DSAEncoding form, byte[] signature, boolean parsed, EcdsaVerifier verifier) {
    BigInteger[] rs;
    try {
      rs = form.decode(signer.key().curve().order(), signature);
    } catch (IOException | RuntimeException malformed) {
      rs = new BigInteger[] {BigInteger.ZERO, BigInteger.ZERO};
    }
    requireEqual(parsed, rs[0].signum() > 0 && rs[1].signum() > 0, "Bouncy Castle parses the same");
    requireEqual(
        verifier.verifyDigest(DIGEST, signature),
        signer.oracle().verifySignature(DIGEST, rs[0], rs[1]),
        "Bouncy Castle verifies the same");
  }
}
