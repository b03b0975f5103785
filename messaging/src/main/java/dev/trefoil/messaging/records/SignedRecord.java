package dev.trefoil.messaging.records;

import dev.trefoil.crypto.Ecdsa;

/** Reads what {@link Identity#sign} wrote: first {@link #fields}, then {@link #verify}. */
public final class SignedRecord {
  private final RecordReader in;
  private final PublicIdentity signer;

  /** Starts on a record that must be of the given kind. */
  public SignedRecord(RecordKind kind, byte[] record) throws FormatException {
    in = RecordReader.of(kind, record);
    signer = PublicIdentity.decode(in.bytes());
  }

  /** Returns who claims to have signed. */
  public PublicIdentity signer() {
    return signer;
  }

  /** Returns the reader of the fields between the signer and the signature. */
  public RecordReader fields() {
    return in;
  }

  /** Requires that only the signature is left, and that it is the signer's. */
  public void verify() throws FormatException {
    byte[] signed = in.consumed();
    byte[] signature = in.bytes();
    in.end();
    if (!Ecdsa.verify(signer.signingKey(), signed, signature)) {
      throw new FormatException("the signature on the " + in.kind() + " is wrong");
    }
  }
}
