package dev.trefoil.messaging.study;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import dev.trefoil.engine.Engine;
import dev.trefoil.formula.Projection;
import dev.trefoil.hash.Hash;
import dev.trefoil.internal.encoding.Der;
import dev.trefoil.study.ElGamalCiphertext;
import dev.trefoil.study.Study;
import dev.trefoil.study.StudyKey;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;

/**
 * ECDH, ElGamal and ECDSA's signing on one engine, as {@link Study} computes them, but with secrets
 * that may be chosen, and keeping every value on the way. Points must have been validated.
 */
record StudyCipher(Engine engine, Study study) {
  /** Only a group of a few points can run out. */
  private static final int MAX_NONCES = 200;

  private static final int FEW_POINTS_BITS = 5;

  /** One block as its sender sees it: C₁ = kG, and C₂ = M + kQ. */
  record Sealed(Point m, StudyKey k, Point kQ, Point c2) {}

  /** One block as its recipient sees it: M = C₂ − eC₁. */
  record Opened(ElGamalCiphertext.Block block, Point eC1, Point m) {}

  /** A signature, with the nonce t and R = tG behind it. */
  record Signing(StudyKey t, BigInteger r, BigInteger s) {
    byte[] toDer() {
      return Der.sequence(Der.integer(r), Der.integer(s));
    }
  }

  /** Returns a secret and its multiple of G. */
  StudyKey key(Optional<BigInteger> chosen) {
    return chosen.map(study::key).orElseGet(study::generateKey);
  }

  Point times(StudyKey scalar, Point point) {
    return engine.multiply(point, scalar.secret()).in(Projection.AFFINE);
  }

  private Point add(Point left, Point right) {
    return engine.add(left, right).in(Projection.AFFINE);
  }

  List<Sealed> encrypt(Point recipient, List<Point> message, ChosenNumbers chosen) {
    List<Sealed> blocks = new ArrayList<>();
    while (blocks.size() < message.size()) {
      Point m = message.get(blocks.size());
      Optional<BigInteger> wanted = chosen.mask(blocks.size());
      StudyKey k = key(wanted);
      Point kQ = times(k, recipient);
      Point c2 = add(m, kQ);
      if (!c2.isInfinity()) {
        blocks.add(new Sealed(m, k, kQ, c2));
      } else if (wanted.isPresent()) {
        throw new IllegalArgumentException(
            "With that k, M + kQ is at infinity for point %d, and so cannot be sent. Choose another k."
                .formatted(blocks.size() + 1));
      }
    }
    return blocks;
  }

  static ElGamalCiphertext ciphertext(List<Sealed> blocks) {
    return new ElGamalCiphertext(
        blocks.stream()
            .map(each -> new ElGamalCiphertext.Block(each.k().publicPoint(), each.c2()))
            .toList());
  }

  List<Opened> decrypt(StudyKey own, ElGamalCiphertext ciphertext) {
    List<Opened> blocks = new ArrayList<>();
    for (ElGamalCiphertext.Block block : ciphertext.blocks()) {
      Point eC1 = times(own, block.c1());
      blocks.add(new Opened(block, eC1, add(block.c2(), eC1.negate())));
    }
    return blocks;
  }

  static List<Point> points(List<Opened> blocks) {
    return blocks.stream().map(Opened::m).toList();
  }

  /** Signs. The nonce must not {@link #cancels cancel} the statement. */
  Signing sign(StudyKey own, byte[] statement, Optional<BigInteger> nonce) {
    BigInteger n = study.curve().order();
    for (int tries = nonce.isPresent() ? 1 : MAX_NONCES; tries > 0; tries--) {
      StudyKey t = key(nonce);
      BigInteger r = r(t.publicPoint());
      BigInteger s = numerator(own, statement, r).multiply(t.secret().modInverse(n)).mod(n);
      if (r.signum() != 0 && s.signum() != 0) {
        return new Signing(t, r, s);
      }
    }
    throw new IllegalArgumentException(
        nonce.isPresent()
            ? "With that nonce t, the signature's r is 0, which ECDSA forbids. Choose another t."
            : "No nonce gives a signature in so small a group. Choose a curve with more points.");
  }

  /**
   * Tells whether the nonce gives this statement s = 0, so that only another can be signed. In a
   * group of a few points every nonce may do that, since they all give one r.
   */
  boolean cancels(Optional<BigInteger> nonce, StudyKey own, byte[] statement) {
    EllipticCurve curve = study.curve();
    List<BigInteger> all =
        curve.order().bitLength() > FEW_POINTS_BITS
            ? List.of()
            : LongStream.range(1, curve.order().longValue()).mapToObj(BigInteger::valueOf).toList();
    List<BigInteger> usable =
        nonce.map(List::of).orElse(all).stream()
            .map(t -> r(curve.multiply(curve.basePoint(), t)))
            .filter(r -> r.signum() != 0)
            .toList();
    return !usable.isEmpty()
        && usable.stream().allMatch(r -> numerator(own, statement, r).signum() == 0);
  }

  private BigInteger r(Point point) {
    return study.curve().toWeierstrass(point).x().mod(study.curve().order());
  }

  private BigInteger numerator(StudyKey own, byte[] statement, BigInteger r) {
    return z(study.curve(), statement).add(r.multiply(own.secret())).mod(study.curve().order());
  }

  static Hash hash(EllipticCurve curve) {
    return Hash.fitting(curve.order().bitLength());
  }

  /** Returns the leading bits of a statement's hash, as many as n has. */
  static BigInteger z(EllipticCurve curve, byte[] statement) {
    byte[] digest = hash(curve).digest(statement);
    int excess = Byte.SIZE * digest.length - curve.order().bitLength();
    return new BigInteger(1, digest).shiftRight(Math.max(0, excess));
  }
}
