package dev.trefoil.keyfile;

import dev.trefoil.der.Der;
import dev.trefoil.der.DerException;
import dev.trefoil.der.DerReader;
import org.jspecify.annotations.Nullable;

/**
 * One thing found in a file, not yet parsed.
 *
 * @param note for {@link Kind#LEGACY_ENCRYPTED}, the DEK-Info; for {@link Kind#OTHER}, the refusal
 */
@SuppressWarnings("ArrayRecordComponent") // Private to one KeyFile, and never compared.
record Item(Kind kind, byte[] bytes, String note) {
  enum Kind {
    PKCS8,
    SEC1,
    ENCRYPTED,
    LEGACY_ENCRYPTED,
    OPENSSH_SECRET,
    PUBLIC,
    OPENSSH_PUBLIC,
    CERTIFICATE,
    PARAMETERS,
    OTHER;

    boolean isEncrypted() {
      return this == ENCRYPTED || this == LEGACY_ENCRYPTED;
    }

    boolean isSecret() {
      return isEncrypted() || this == PKCS8 || this == SEC1 || this == OPENSSH_SECRET;
    }

    boolean isPublic() {
      return this == PUBLIC || this == OPENSSH_PUBLIC;
    }
  }

  Item(Kind kind, byte[] bytes) {
    this(kind, bytes, "");
  }

  static Item other(String refusal) {
    return new Item(Kind.OTHER, new byte[0], refusal);
  }

  /**
   * Tells what DER holds by its shape, because labels are often wrong and a DER file has none.
   * Returns null for a shape that is unknown.
   */
  static @Nullable Item ofDer(byte[] der) throws DerException {
    if (new DerReader(der).nextIs(Der.OID)) {
      new DerReader(der).oid();
      return new Item(Kind.PARAMETERS, der);
    }
    DerReader in = DerReader.ofSequence(der);
    if (in.nextIs(Der.INTEGER)) {
      return ofVersioned(in, der);
    }
    if (in.nextIs(Der.OID)) {
      return other(Refusals.PKCS7);
    }
    in.sequence();
    if (in.nextIs(Der.BIT_STRING)) {
      return new Item(Kind.PUBLIC, der);
    }
    if (in.nextIs(Der.OCTET_STRING)) {
      return new Item(Kind.ENCRYPTED, der);
    }
    return in.nextIs(Der.SEQUENCE) ? new Item(Kind.CERTIFICATE, der) : null;
  }

  private static @Nullable Item ofVersioned(DerReader in, byte[] der) throws DerException {
    byte[] version = in.integerBytes();
    if (in.nextIs(Der.INTEGER)) {
      return other(Refusals.ofIntegers(in, version.length));
    }
    if (in.nextIs(Der.OCTET_STRING)) {
      return new Item(Kind.SEC1, der);
    }
    in.sequence();
    if (version[0] == 3) {
      return other(Refusals.PKCS12);
    }
    if (in.nextIs(Der.OCTET_STRING)) {
      return new Item(Kind.PKCS8, der);
    }
    return in.nextIs(Der.SEQUENCE) ? new Item(Kind.PARAMETERS, der) : null;
  }
}
