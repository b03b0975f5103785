package dev.trefoil.internal.encoding;

import dev.trefoil.curve.EllipticCurve;
import java.security.InvalidKeyException;
import java.util.List;

/** X.509's SubjectPublicKeyInfo (RFC 5480). The point is SEC 1 bytes, not yet validated. */
@SuppressWarnings("ArrayRecordComponent") // Carries bytes between a parser and a key's factory.
public record PublicKeyInfo(EllipticCurve curve, byte[] point) {
  public static PublicKeyInfo decode(byte[] der, List<EllipticCurve> own)
      throws DerException, InvalidKeyException {
    DerReader in = DerReader.ofSequence(der);
    PublicKeyInfo info =
        new PublicKeyInfo(KeyAlgorithm.decode(in, own), withoutHybrid(in.bitString()));
    in.end();
    return info;
  }

  /** X9.62's hybrid form, which OpenSSL can write, has both coordinates and y's last bit. */
  static byte[] withoutHybrid(byte[] point) {
    if (point.length > 0 && point[0] == (6 | (point[point.length - 1] & 1))) {
      point[0] = 4;
    }
    return point;
  }

  public byte[] encode() {
    return Der.sequence(KeyAlgorithm.encode(curve), Der.bitString(point));
  }
}
