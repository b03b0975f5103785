package dev.trefoil.messaging.transfer;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.trefoil.internal.encoding.Der;
import dev.trefoil.internal.encoding.DerException;
import dev.trefoil.internal.encoding.DerReader;
import dev.trefoil.messaging.records.FormatException;
import dev.trefoil.messaging.records.Identity;
import dev.trefoil.messaging.records.PublicIdentity;
import dev.trefoil.messaging.records.RecordKind;
import dev.trefoil.messaging.records.SignedRecord;
import java.io.ByteArrayInputStream;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.Signature;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collection;
import java.util.List;

/**
 * Ties a TLS key to an identity, as libp2p's TLS does: a self-signed certificate carries the
 * identity's signature on its key. Version 1 has that in an extension of its own, and version 2 in
 * a data URI among the subject's alternative names. Other names, and dates, mean nothing.
 */
final class Certificates {
  /** An OID made from a random UUID (ITU-T X.667), which needs no registration. */
  static final String BINDING_OID = "2.25.10632763255655289061999608195389797509";

  private static final String ALTERNATIVE_NAMES = "2.5.29.17";
  private static final int URI_CHOICE = 6;
  private static final int IMPLICIT = 0x80;
  private static final String BINDING_URI = "data:application/x.trefoil-binding;base64,";
  private static final String ECDSA_WITH_SHA256 = "1.2.840.10045.4.3.2";
  private static final String COMMON_NAME = "2.5.4.3";

  private Certificates() {}

  static byte[] binding(Identity identity, KeyPair tlsKey) {
    return identity.sign(
        RecordKind.TLS_BINDING, fields -> fields.bytes(tlsKey.getPublic().getEncoded()));
  }

  static X509Certificate issue(byte[] binding, KeyPair tlsKey, ProtocolVersion version)
      throws GeneralSecurityException {
    byte[] algorithm = Der.sequence(Der.oid(ECDSA_WITH_SHA256));
    byte[] name =
        Der.sequence(
            Der.element(Der.SET, Der.sequence(Der.oid(COMMON_NAME), Der.utf8String("trefoil"))));
    byte[] always =
        Der.sequence(
            Der.element(Der.UTC_TIME, "700101000000Z".getBytes(US_ASCII)),
            Der.element(Der.GENERALIZED_TIME, "99991231235959Z".getBytes(US_ASCII)));

    byte[] toBeSigned =
        Der.sequence(
            Der.explicit(0, Der.integer(2)),
            Der.integer(1),
            algorithm,
            name,
            always,
            name,
            tlsKey.getPublic().getEncoded(),
            Der.explicit(3, Der.sequence(extension(binding, version))));
    Signature signer = Signature.getInstance("SHA256withECDSA");
    signer.initSign(tlsKey.getPrivate());
    signer.update(toBeSigned);
    byte[] certificate = Der.sequence(toBeSigned, algorithm, Der.bitString(signer.sign()));
    return (X509Certificate)
        CertificateFactory.getInstance("X.509")
            .generateCertificate(new ByteArrayInputStream(certificate));
  }

  private static byte[] extension(byte[] binding, ProtocolVersion version) {
    if (version == ProtocolVersion.ONE) {
      return Der.sequence(Der.oid(BINDING_OID), Der.octetString(Der.octetString(binding)));
    }
    String uri = BINDING_URI + Base64.getEncoder().encodeToString(binding);
    byte[] names = Der.sequence(Der.element(IMPLICIT | URI_CHOICE, uri.getBytes(US_ASCII)));
    return Der.sequence(Der.oid(ALTERNATIVE_NAMES), Der.octetString(names));
  }

  /** Returns the identity that vouches for the key of a peer's one certificate. */
  static PublicIdentity identityIn(Certificate[] chain) throws CertificateException {
    if (chain.length != 1 || !(chain[0] instanceof X509Certificate certificate)) {
      throw new CertificateException("a Trefoil peer presents exactly one certificate");
    }
    try {
      SignedRecord binding = new SignedRecord(RecordKind.TLS_BINDING, bindingIn(certificate));
      byte[] vouchedFor = binding.fields().bytes();
      binding.verify();
      if (!Arrays.equals(vouchedFor, certificate.getPublicKey().getEncoded())) {
        throw new CertificateException("the identity vouches for another TLS key");
      }
      return binding.signer();
    } catch (DerException | FormatException e) {
      throw new CertificateException(
          "the certificate's identity is unusable: " + e.getMessage(), e);
    }
  }

  /** Takes either form, since a resumed session has the certificate of an earlier connection. */
  private static byte[] bindingIn(X509Certificate certificate)
      throws CertificateException, DerException {
    List<byte[]> found = new ArrayList<>();
    byte[] extension = certificate.getExtensionValue(BINDING_OID);
    if (extension != null) {
      DerReader value = new DerReader(new DerReader(extension).octetString());
      found.add(value.octetString());
      value.end();
    }
    Collection<List<?>> names = certificate.getSubjectAlternativeNames();
    for (List<?> name : names == null ? List.<List<?>>of() : names) {
      if (name.get(0).equals(URI_CHOICE)
          && name.get(1) instanceof String uri
          && uri.startsWith(BINDING_URI)) {
        try {
          found.add(Base64.getDecoder().decode(uri.substring(BINDING_URI.length())));
        } catch (IllegalArgumentException e) {
          throw new CertificateException("the certificate's identity is not Base64", e);
        }
      }
    }
    if (found.size() != 1) {
      throw new CertificateException(
          found.isEmpty()
              ? "the certificate carries no Trefoil identity"
              : "the certificate carries several identities");
    }
    return found.get(0);
  }
}
