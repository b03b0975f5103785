package dev.trefoil.crypto;

import dev.trefoil.internal.group.Scalar;
import dev.trefoil.internal.scheme.EcdsaScheme;
import dev.trefoil.internal.scheme.EcdsaSignature;
import dev.trefoil.internal.scheme.KeyAccess;
import dev.trefoil.keys.EcPublicKey;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A well-formed signature that waits for its curve arithmetic, with its key and its digest z. */
record PendingSignature(EcPublicKey key, Scalar z, EcdsaSignature signature) {
  static Optional<PendingSignature> ofMessage(
      @Nullable EcPublicKey key, byte[] message, byte @Nullable [] signature) {
    if (key == null || signature == null) {
      return Optional.empty();
    }
    EcdsaVerifier verifier = Ecdsa.verifier(key);
    return ofDigest(verifier, verifier.hash().digest(message), signature);
  }

  static Optional<PendingSignature> ofDigest(
      EcdsaVerifier verifier, byte[] digest, byte[] signature) {
    EcPublicKey key = verifier.key();
    Scalar z = EcdsaScheme.digestToScalar(KeyAccess.get().group(key).scalars(), digest);
    EcdsaSignature parsed = verifier.parse(signature);
    return parsed == null ? Optional.empty() : Optional.of(new PendingSignature(key, z, parsed));
  }

  /** Verifies this one alone. */
  boolean holds() {
    return EcdsaScheme.verifyVartime(KeyAccess.get().verifier(key), z, signature);
  }
}
