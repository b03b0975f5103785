package dev.trefoil.jmh.leaks;

import dev.trefoil.crypto.Batch;
import dev.trefoil.crypto.Ecdh;
import dev.trefoil.crypto.Ecdsa;
import dev.trefoil.crypto.EcdsaSigner;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Strategy;
import dev.trefoil.engine.Engine;
import dev.trefoil.hash.Hash;
import dev.trefoil.internal.group.AffinePoint;
import dev.trefoil.internal.group.Group;
import dev.trefoil.internal.group.Scalar;
import dev.trefoil.internal.group.ScalarField;
import dev.trefoil.internal.scheme.EcdhScheme;
import dev.trefoil.internal.scheme.EcdsaScheme;
import dev.trefoil.internal.scheme.EngineGroup;
import dev.trefoil.internal.scheme.Hedge;
import dev.trefoil.internal.scheme.KeyAccess;
import dev.trefoil.internal.weierstrass.TunedBatch;
import dev.trefoil.internal.weierstrass.TunedGroup;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.EcSecretKey;
import java.security.InvalidKeyException;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/**
 * The operations to time on one curve. Only the secret varies. Signatures are deterministic, since
 * a hedge would give both classes random nonces and hide a leak of the nonce.
 */
final class LeakSubjects {
  /** Enough for the items of a batch to share their inversions. */
  static final int BATCH_ITEMS = 64;

  record Subject(String name, CoinTrial.SecretOperation operation) {}

  private final EllipticCurve curve;
  private final ScalarField scalars;
  private final Hash hash;
  private final byte[] digest;
  private final EcPublicKey peer;
  private final AffinePoint peerPoint;

  LeakSubjects(EllipticCurve curve, SecretClasses secrets) {
    this.curve = curve;
    scalars = TunedGroup.of(curve).scalars();
    hash = secrets.hash();
    digest = secrets.digest();
    peer = EcSecretKey.generate(curve).publicKey();
    peerPoint = KeyAccess.get().point(peer);
  }

  /** Returns what real keys do. */
  List<Subject> tuned(Batch batch) {
    List<byte[]> digests = Collections.nCopies(BATCH_ITEMS, digest);
    List<EcPublicKey> peers = Collections.nCopies(BATCH_ITEMS, peer);
    AffinePoint[] points = Collections.nCopies(BATCH_ITEMS, peerPoint).toArray(AffinePoint[]::new);
    TunedBatch withoutLanes = TunedGroup.pinned(curve, false).batch(BATCH_ITEMS, false);
    return List.of(
        withKey("public key", EcSecretKey::publicKey),
        withKey("sign", key -> signer(key).signDigest(digest)),
        withKey("ECDH", key -> Ecdh.agree(key, peer)),
        withKey("batch sign", key -> batch.signDigests(signer(key), digests)),
        withKey("batch ECDH", key -> batch.agree(key, peers)),
        withKey(
            "batch ECDH, no lanes",
            key -> withoutLanes.multiply(KeyAccess.get().scalar(key), points)));
  }

  /** Returns the same schemes on the sequential engine, which is known to leak. */
  List<Subject> control() {
    Group group = EngineGroup.on(Engine.sequential(Strategy.DEFAULT), curve);
    return List.of(
        withScalar("sign", d -> EcdsaScheme.sign(group, d, digest, hash, Hedge.none())),
        withScalar("ECDH", d -> EcdhScheme.agree(group, d, peerPoint)));
  }

  /** DER's length depends on the signature, which is public but differs between the classes. */
  private static EcdsaSigner signer(EcSecretKey key) {
    return Ecdsa.signer(key).deterministic().fixedWidth();
  }

  private Subject withKey(String name, Function<EcSecretKey, ?> call) {
    return subject(name, this::key, call);
  }

  private Subject withScalar(String name, Function<Scalar, ?> call) {
    return subject(name, scalars::fromBytes, call);
  }

  private static <S> Subject subject(String name, Function<byte[], S> load, Function<S, ?> call) {
    return new Subject(
        name,
        secret -> {
          S loaded = load.apply(secret);
          return () -> call.apply(loaded);
        });
  }

  private EcSecretKey key(byte[] secret) {
    try {
      return EcSecretKey.fromBytes(curve, secret);
    } catch (InvalidKeyException e) {
      throw new IllegalStateException(e);
    }
  }
}
