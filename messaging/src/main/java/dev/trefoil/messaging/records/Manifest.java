package dev.trefoil.messaging.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.crypto.Hpke;
import java.security.GeneralSecurityException;

/** The sender's signature on a message: "I wrote this content, for that identity." */
public final class Manifest extends Statement {
  private static final byte[] ENVELOPE_INFO = "trefoil/1 envelope".getBytes(UTF_8);

  private Manifest(byte[] encoded, boolean verify) throws FormatException {
    super(RecordKind.MANIFEST, encoded, verify);
  }

  /** Signs a message now. */
  public static Manifest sign(Identity sender, Fingerprint recipient, Summary summary)
      throws FormatException {
    return stored(sign(sender, RecordKind.MANIFEST, recipient, MessageClock.next(), summary));
  }

  /** Reads a manifest and checks its signature. */
  public static Manifest verify(byte[] record) throws FormatException {
    return new Manifest(record, true);
  }

  /** Reads a manifest that this home verified or signed before it sealed it. */
  public static Manifest stored(byte[] record) throws FormatException {
    return new Manifest(record, false);
  }

  /** Returns the manifest encrypted to its recipient, as it travels. */
  public byte[] toEnvelope(PublicIdentity recipient) throws FormatException {
    return Hpke.seal(recipient.encryptionKey(), ENVELOPE_INFO, new byte[0], encode());
  }

  /** Opens an envelope, and requires that the given sender signed it for this recipient. */
  public static Manifest fromEnvelope(byte[] envelope, Fingerprint sender, Identity recipient)
      throws FormatException {
    Manifest manifest;
    try {
      manifest = verify(Hpke.open(recipient.decryptionKey(), ENVELOPE_INFO, new byte[0], envelope));
    } catch (GeneralSecurityException e) {
      throw new FormatException("its envelope was changed, or sealed to someone else");
    }
    if (!manifest.sender().equals(sender)) {
      throw new FormatException("it was signed by someone other than the peer that sent it");
    }
    if (!manifest.recipient().equals(recipient.fingerprint())) {
      throw new FormatException("it was signed for another recipient");
    }
    return manifest;
  }

  @Override
  public Fingerprint sender() {
    return signer().fingerprint();
  }

  @Override
  public Fingerprint recipient() {
    return counterpart();
  }
}
