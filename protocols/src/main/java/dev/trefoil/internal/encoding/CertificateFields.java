package dev.trefoil.internal.encoding;

import java.nio.ByteBuffer;
import java.security.InvalidKeyException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The names and key of an X.509 certificate or a PKCS#10 request. Nothing about it is verified. */
final class CertificateFields {
  private final ByteBuffer issuer;
  private final ByteBuffer subject;
  private final ByteBuffer key;

  private CertificateFields(ByteBuffer issuer, ByteBuffer subject, ByteBuffer key) {
    this.issuer = issuer;
    this.subject = subject;
    this.key = key;
  }

  /** Returns the SubjectPublicKeyInfo at the end of a chain, in whatever order the chain comes. */
  static FoundKey leafKey(List<FoundKey> chain) throws InvalidKeyException {
    List<CertificateFields> all = new ArrayList<>();
    Set<ByteBuffer> issuers = new HashSet<>();
    for (FoundKey item : chain) {
      CertificateFields certificate;
      try {
        certificate = parse(item.bytes);
      } catch (DerException e) {
        throw new InvalidKeyException(UnreadableKeys.damaged(e), e);
      }
      all.add(certificate);
      if (!certificate.issuer.equals(certificate.subject)) {
        issuers.add(certificate.issuer);
      }
    }
    Set<ByteBuffer> keys = new HashSet<>();
    for (CertificateFields certificate : all) {
      if (!issuers.contains(certificate.subject)) {
        keys.add(certificate.key);
      }
    }
    if (keys.size() != 1) {
      throw new InvalidKeyException(
          "found "
              + all.size()
              + " certificates that are not one chain; give each in a file of its own");
    }
    byte[] key = keys.iterator().next().array();
    return new FoundKey(KeyFormat.PUBLIC, key, "", chain.get(0).line, key);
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
