package dev.trefoil.keyfile;

import dev.trefoil.internal.encoding.Der;
import dev.trefoil.internal.encoding.DerException;
import dev.trefoil.internal.encoding.DerReader;
import org.jspecify.annotations.Nullable;

/**
 * One thing found in a file, not yet parsed.
 *
 * @param note for {@link KeyFormat#LEGACY_ENCRYPTED}, the DEK-Info; for {@link KeyFormat#OTHER},
 *     the refusal
 */
@SuppressWarnings("ArrayRecordComponent") // Private to one KeyFile, and never compared.
record FoundKey(KeyFormat kind, byte[] bytes, String note) {
  enum KeyFormat {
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

  FoundKey(KeyFormat kind, byte[] bytes) {
    this(kind, bytes, "");
  }

  static FoundKey other(String refusal) {
    return new FoundKey(KeyFormat.OTHER, new byte[0], refusal);
  }

  /**
   * Tells what DER holds by its shape, because labels are often wrong and a DER file has none.
   * Returns null for a shape that is unknown.
   */
  static @Nullable FoundKey ofDer(byte[] der) throws DerException {
    if (new DerReader(der).nextIs(Der.OID)) {
      new DerReader(der).oid();
      return new FoundKey(KeyFormat.PARAMETERS, der);
    }
    DerReader in = DerReader.ofSequence(der);
    if (in.nextIs(Der.INTEGER)) {
      return ofVersioned(in, der);
    }
    if (in.nextIs(Der.OID)) {
      return other(UnreadableKeys.PKCS7);
    }
    in.sequence();
    if (in.nextIs(Der.BIT_STRING)) {
      return new FoundKey(KeyFormat.PUBLIC, der);
    }
    if (in.nextIs(Der.OCTET_STRING)) {
      return new FoundKey(KeyFormat.ENCRYPTED, der);
    }
    return in.nextIs(Der.SEQUENCE) ? new FoundKey(KeyFormat.CERTIFICATE, der) : null;
  }

  private static @Nullable FoundKey ofVersioned(DerReader in, byte[] der) throws DerException {
    byte[] version = in.integerBytes();
    if (in.nextIs(Der.INTEGER)) {
      return other(UnreadableKeys.ofIntegers(in, version.length));
    }
    if (in.nextIs(Der.OCTET_STRING)) {
      return new FoundKey(KeyFormat.SEC1, der);
    }
    in.sequence();
    if (version[0] == 3) {
      return other(UnreadableKeys.PKCS12);
    }
    if (in.nextIs(Der.OCTET_STRING)) {
      return new FoundKey(KeyFormat.PKCS8, der);
    }
    return in.nextIs(Der.SEQUENCE) ? new FoundKey(KeyFormat.PARAMETERS, der) : null;
  }
}
