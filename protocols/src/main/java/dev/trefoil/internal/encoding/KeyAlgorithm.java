package dev.trefoil.internal.encoding;

import dev.trefoil.curve.EllipticCurve;
import java.security.InvalidKeyException;
import java.util.List;

/** The AlgorithmIdentifier of an elliptic-curve key (RFC 5480, section 2.1.1). */
final class KeyAlgorithm {
  /** The identifier id-ecPublicKey, which secret keys carry too. */
  private static final String EC_OID = "1.2.840.10045.2.1";

  private static final byte[] ENCODED_OID = Der.oid(EC_OID);

  private KeyAlgorithm() {}

  static byte[] encode(EllipticCurve curve) {
    return Der.sequence(ENCODED_OID, CurveParameters.encode(curve));
  }

  static EllipticCurve decode(DerReader in, List<EllipticCurve> own)
      throws DerException, InvalidKeyException {
    DerReader identifier = in.sequence();
    String oid = identifier.oid();
    if (!oid.equals(EC_OID)) {
      throw new OtherAlgorithmException(nameOf(oid));
    }
    EllipticCurve curve = CurveParameters.decode(identifier, own);
    identifier.end();
    return curve;
  }

  static String nameOf(String oid) {
    return switch (oid) {
      case "1.2.840.113549.1.1.1", "1.2.840.113549.1.1.10" -> "RSA";
      case "1.2.840.10040.4.1" -> "DSA";
      case "1.2.840.113549.1.3.1", "1.2.840.10046.2.1" -> "finite-field Diffie-Hellman";
      case EC_OID -> "ECDSA or ECDH";
      case "1.3.101.110" -> "X25519";
      case "1.3.101.111" -> "X448";
      case "1.3.101.112" -> "Ed25519";
      case "1.3.101.113" -> "Ed448";
      default -> "the algorithm " + oid;
    };
  }
}
