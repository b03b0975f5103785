package dev.trefoil.messaging.records;

import java.time.Instant;

/** The recipient's signature on a message: "I stored this content, from that identity, then." */
public final class Receipt extends Statement {
  private Receipt(byte[] encoded, boolean verify) throws FormatException {
    super(RecordKind.RECEIPT, encoded, verify);
  }

  /** Signs for a message that is durably stored. */
  public static Receipt sign(Identity recipient, Manifest manifest, Instant storedAt)
      throws FormatException {
    return stored(
        sign(recipient, RecordKind.RECEIPT, manifest.sender(), storedAt, manifest.summary()));
  }

  /** Reads a receipt and checks its signature. */
  public static Receipt verify(byte[] record) throws FormatException {
    return new Receipt(record, true);
  }

  /** Reads a receipt, checks its signature, and requires that it answers the manifest. */
  public static Receipt verify(byte[] record, Manifest manifest) throws FormatException {
    Receipt receipt = verify(record);
    if (!receipt.sender().equals(manifest.sender())
        || !receipt.recipient().equals(manifest.recipient())
        || !receipt.summary().equals(manifest.summary())) {
      throw new FormatException("the receipt is not the recipient's for this message");
    }
    return receipt;
  }

  /** Reads a receipt that this home verified or signed before it sealed it. */
  public static Receipt stored(byte[] record) throws FormatException {
    return new Receipt(record, false);
  }

  @Override
  public Fingerprint sender() {
    return counterpart();
  }

  @Override
  public Fingerprint recipient() {
    return signer().fingerprint();
  }
}
