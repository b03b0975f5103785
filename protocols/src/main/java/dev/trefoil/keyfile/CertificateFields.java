package dev.trefoil.keyfile;

import dev.trefoil.internal.encoding.Der;
import dev.trefoil.internal.encoding.DerException;
import dev.trefoil.internal.encoding.DerReader;
import java.nio.ByteBuffer;
import java.security.InvalidKeyException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The names and key of an X.509 certificate or a PKCS#10 request. Nothing about it is verified. */
record CertificateFields(ByteBuffer issuer, ByteBuffer subject, ByteBuffer key) {
  /** Returns the SubjectPublicKeyInfo at the end of a chain, in whatever order the chain comes. */
  static byte[] leafKey(List<FoundKey> chain) throws DerException, InvalidKeyException {
    List<CertificateFields> all = new ArrayList<>();
    Set<ByteBuffer> issuers = new HashSet<>();
    for (FoundKey item : chain) {
      CertificateFields certificate = parse(item.bytes());
      all.add(certificate);
      if (!certificate.issuer.equals(certificate.subject)) {
        issuers.add(certificate.issuer);
      }
    }
    List<ByteBuffer> keys =
        all.stream()
            .filter(certificate -> !issuers.contains(certificate.subject))
            .map(CertificateFields::key)
            .distinct()
            .toList();
    if (keys.size() != 1) {
      throw new InvalidKeyException(
          "found "
              + all.size()
              + " certificates that are not one chain; give only the one you mean");
    }
    return keys.get(0).array();
  }

  private static CertificateFields parse(byte[] der) throws DerException {
    DerReader body = DerReader.ofSequence(der).sequence();
    if (body.nextIs(Der.EXPLICIT)) {
      body.element(); // the version
    }
    body.content(Der.INTEGER); // the serial number, or a request's version
    ByteBuffer second = ByteBuffer.wrap(body.element());
    ByteBuffer third = ByteBuffer.wrap(body.element());
    if (!body.nextIs(Der.SEQUENCE)) {
      return new CertificateFields(second, second, third); // a request: subject, key
    }
    body.element(); // the validity, after the algorithm and the issuer
    return new CertificateFields(
        third, ByteBuffer.wrap(body.element()), ByteBuffer.wrap(body.element()));
  }
}
