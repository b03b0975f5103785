package dev.trefoil.jmh.leaks;

import dev.trefoil.crypto.Batch;
import dev.trefoil.crypto.Bip340;
import dev.trefoil.crypto.Ecdh;
import dev.trefoil.crypto.Ecdsa;
import dev.trefoil.crypto.EcdsaSigner;
import dev.trefoil.crypto.Ed25519;
import dev.trefoil.crypto.GroupPoint;
import dev.trefoil.crypto.GroupScalar;
import dev.trefoil.crypto.PrimeGroup;
import dev.trefoil.crypto.X25519;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Strategy;
import dev.trefoil.engine.Engine;
import dev.trefoil.internal.group.AffinePoint;
import dev.trefoil.internal.group.Group;
import dev.trefoil.internal.group.Scalar;
import dev.trefoil.internal.scheme.EcdhScheme;
import dev.trefoil.internal.scheme.EcdsaScheme;
import dev.trefoil.internal.scheme.EngineGroup;
import dev.trefoil.internal.scheme.Hedge;
import dev.trefoil.internal.scheme.KeyAccess;
import dev.trefoil.internal.weierstrass.TunedGroup;
import dev.trefoil.jmh.peers.PeerSuite;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.keys.Ed25519SecretKey;
import dev.trefoil.keys.X25519PublicKey;
import dev.trefoil.keys.X25519SecretKey;
import java.nio.charset.StandardCharsets;
import java.security.InvalidKeyException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The operations to time on one suite. Only the secret varies. Single signatures are deterministic,
 * since a hedge would give both classes random nonces and hide a leak of the nonce.
 */
final class LeakSubjects {
  /** Enough for the items of a batch to share their inversions. */
  static final int BATCH_ITEMS = 64;

  private static final byte[] TAG = "leaks".getBytes(StandardCharsets.US_ASCII);

  record Subject(String name, CoinTrial.SecretOperation operation) {}

  private interface Step<A, B> {
    B apply(A argument) throws InvalidKeyException;
  }

  final PeerSuite suite;
  final SecretClasses secrets;

  /** For Curve25519 it only gives the secrets their 32 bytes. */
  private final EllipticCurve curve;

  private final PrimeGroup group;
  private final Batch batch;
  private final byte[] digest;
  private final List<byte[]> digests;
  private final EcPublicKey peer;

  /** A public tweak or factor, as wide as the curve's order. */
  private final GroupScalar operand;

  LeakSubjects(PeerSuite suite, Batch batch) {
    this.suite = suite;
    this.batch = batch;
    curve = suite.isOn25519() ? EllipticCurve.named("secp256k1") : suite.curve();
    group = PrimeGroup.of(curve);
    secrets = new SecretClasses(curve.order());
    digest = secrets.digest();
    digests = Collections.nCopies(BATCH_ITEMS, digest);
    peer = EcSecretKey.generate(curve).publicKey();
    operand = group.randomScalar();
  }

  int rows() {
    return control().size() + neverInLanes().size() + 2 * onEitherPath().size();
  }

  /** Returns what real keys do in lanes once those are warm, and before that in scalar code. */
  List<Subject> onEitherPath() {
    return switch (suite.family()) {
      case EC -> ec();
      case ED25519 -> ed25519();
      case X25519 -> x25519();
      case BIP340 ->
          List.of(
              withWholeKey("sign", key -> Bip340.sign(key, digest, digest)),
              withWholeKey("batch sign", key -> batch.signBip340(key, digests)));
    };
  }

  private List<Subject> ec() {
    List<EcPublicKey> peers = Collections.nCopies(BATCH_ITEMS, peer);
    GroupPoint point = group.point(peer);
    return List.of(
        subject("public key", this::key, EcSecretKey::publicKey),
        subject("sign", this::key, key -> signer(key).signDigest(digest)),
        subject("ECDH", this::key, key -> Ecdh.agree(key, peer)),
        subject("batch sign", this::key, key -> batch.signDigests(signer(key), digests)),
        subject("batch ECDH", this::key, key -> batch.agree(key, peers)),
        subject("tweak a public key", secret -> secret, peer::tweakAdd),
        subject(
            "commitment",
            group::decodeScalar,
            k -> point.multiply(k).add(group.generator().multiply(k)).encode()));
  }

  private List<Subject> ed25519() {
    Step<byte[], Ed25519SecretKey> whole =
        seed -> {
          Ed25519SecretKey key = Ed25519SecretKey.fromBytes(seed);
          key.publicKey();
          return key;
        };
    return List.of(
        subject("public key", seed -> seed, whole),
        subject("sign", whole, key -> Ed25519.sign(key, digest)),
        subject("batch sign", whole, key -> batch.signEd25519(key, digests)));
  }

  private List<Subject> x25519() {
    X25519PublicKey other = X25519SecretKey.generate().publicKey();
    List<X25519PublicKey> others = Collections.nCopies(BATCH_ITEMS, other);
    return List.of(
        subject("public key", X25519SecretKey::fromBytes, X25519SecretKey::publicKey),
        subject("ECDH", X25519SecretKey::fromBytes, key -> X25519.agree(key, other)),
        subject("batch ECDH", X25519SecretKey::fromBytes, key -> batch.agreeX25519(key, others)));
  }

  /** Returns what real secrets do in scalar code alone. */
  List<Subject> neverInLanes() {
    byte[] tweak = operand.encode();
    List<Subject> all = new ArrayList<>();
    if (suite.family() == PeerSuite.Family.BIP340) {
      all.add(withWholeKey("tweak a secret key", key -> Bip340.tweakSecretKey(key, tweak)));
    } else if (suite.family() == PeerSuite.Family.EC) {
      all.add(subject("tweak a secret key", this::key, key -> key.tweakAdd(tweak)));
      all.add(
          subject(
              "scalars", group::decodeScalar, k -> k.invert().multiply(operand).add(k).encode()));
      if (hashesToPoints()) {
        all.add(subject("hash to a point", secret -> secret, s -> group.hashToPoint(s, TAG)));
      }
    }
    return all;
  }

  private boolean hashesToPoints() {
    try {
      return !group.hashToPoint(digest, TAG).isIdentity();
    } catch (IllegalArgumentException noSuite) {
      return false;
    }
  }

  /** Returns the same schemes on the sequential engine, which is known to leak. */
  List<Subject> control() {
    if (suite.family() != PeerSuite.Family.EC) {
      return List.of();
    }
    Group leaky = EngineGroup.on(Engine.sequential(Strategy.DEFAULT), curve);
    AffinePoint point = KeyAccess.get().point(peer);
    Step<byte[], Scalar> load = TunedGroup.of(curve).scalars()::fromBytes;
    return List.of(
        subject(
            "sign", load, d -> EcdsaScheme.sign(leaky, d, digest, secrets.hash(), Hedge.none())),
        subject("ECDH", load, d -> EcdhScheme.agree(leaky, d, point)));
  }

  /** DER's length depends on the signature, which is public but differs between the classes. */
  private static EcdsaSigner signer(EcSecretKey key) {
    return Ecdsa.signer(key).deterministic().fixedWidth();
  }

  private EcSecretKey key(byte[] secret) throws InvalidKeyException {
    return EcSecretKey.fromBytes(curve, secret);
  }

  /** The public key is derived before the clock starts, for it would drown a short operation. */
  private Subject withWholeKey(String name, Step<EcSecretKey, ?> call) {
    return subject(
        name,
        secret -> {
          EcSecretKey key = key(secret);
          key.publicKey();
          return key;
        },
        call);
  }

  private static <S> Subject subject(String name, Step<byte[], S> load, Step<S, ?> call) {
    return new Subject(
        name,
        secret -> {
          S loaded = take(load, secret);
          return () -> take(call, loaded);
        });
  }

  private static <A, B> B take(Step<A, B> step, A argument) {
    try {
      return step.apply(argument);
    } catch (InvalidKeyException e) {
      throw new IllegalStateException(e);
    }
  }
}
