package dev.trefoil.jmh.peers;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.hash.Hash;
import dev.trefoil.internal.edwards.EdwardsGroup;
import dev.trefoil.internal.weierstrass.TunedGroup;
import java.util.List;

/**
 * What {@code --curve} names: a curve for ECDSA and ECDH, or a scheme with a curve of its own.
 *
 * @param name the curve's or the scheme's usual name
 */
public record PeerSuite(String name, Family family) {
  /** The kinds of key, each with its own operations. */
  public enum Family {
    /** ECDSA and ECDH. */
    EC,
    /** Signatures alone. */
    ED25519,
    /** Key agreement alone. */
    X25519,
    /** Signatures alone, on secp256k1. */
    BIP340
  }

  /** The schemes that are not ECDSA and ECDH. */
  public static final List<PeerSuite> SCHEMES =
      List.of(
          new PeerSuite("Ed25519", Family.ED25519),
          new PeerSuite("X25519", Family.X25519),
          new PeerSuite("BIP340", Family.BIP340));

  /** Finds a scheme or a named curve. */
  public static PeerSuite named(String name) {
    return SCHEMES.stream()
        .filter(scheme -> scheme.name.equalsIgnoreCase(name.strip()))
        .findFirst()
        .orElseGet(() -> new PeerSuite(EllipticCurve.named(name).name(), Family.EC));
  }

  /** Returns the curve of a suite that is not on Curve25519. */
  public EllipticCurve curve() {
    return EllipticCurve.named(family == Family.BIP340 ? "secp256k1" : name);
  }

  /** Tells whether it signs and verifies. */
  public boolean signs() {
    return family != Family.X25519;
  }

  /** Tells whether it agrees on keys. */
  public boolean agrees() {
    return family == Family.EC || family == Family.X25519;
  }

  /** Does now what enough work would start, and tells whether lanes are in use. */
  public boolean warmUpLanes() {
    return isOn25519() ? EdwardsGroup.get().warmUpLanes() : TunedGroup.of(curve()).warmUpLanes();
  }

  /** Keeps to scalar code until then. */
  public void holdBackLanes() {
    if (isOn25519()) {
      EdwardsGroup.get().holdBackLanes();
    } else {
      TunedGroup.of(curve()).holdBackLanes();
    }
  }

  /** Tells whether it is Ed25519 or X25519. */
  public boolean isOn25519() {
    return family == Family.ED25519 || family == Family.X25519;
  }

  String keyAlgorithm() {
    return family == Family.EC ? "EC" : name;
  }

  String agreementAlgorithm() {
    return family == Family.EC ? "ECDH" : name;
  }

  /** ECDSA takes the hash that fits the curve. */
  String signatureAlgorithm() {
    return family == Family.EC
        ? Hash.fitting(curve().order().bitLength()).name() + "withECDSA"
        : name;
  }

  @Override
  public String toString() {
    return name;
  }
}
