package dev.trefoil.messaging.records;

import dev.trefoil.hash.Hash;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.time.Instant;
import java.util.Base64;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One side's signed word about a message: a {@link Manifest} or a {@link Receipt}. It carries the
 * signer's public keys, so anyone can check it offline and compare the signer's fingerprint.
 */
public abstract sealed class Statement permits Manifest, Receipt {
  private static final Pattern ARMOUR =
      Pattern.compile("BEGIN TREFOIL (?:MANIFEST|RECEIPT)-++([^-]*+)-++END TREFOIL");

  private final byte[] encoded;
  private final RecordKind kind;
  private final PublicIdentity signer;
  private final Fingerprint counterpart;
  private final Instant time;
  private final Summary summary;

  Statement(RecordKind kind, byte[] encoded, boolean verify) throws FormatException {
    SignedRecord record = new SignedRecord(kind, encoded);
    this.encoded = encoded.clone();
    this.kind = kind;
    signer = record.signer();
    counterpart = new Fingerprint(record.fields().hex(Fingerprint.BYTES));
    time = record.fields().time();
    summary = Summary.read(record.fields());
    if (verify) {
      record.verify();
    }
  }

  static byte[] sign(
      Identity signer, RecordKind kind, Fingerprint other, Instant time, Summary summary) {
    return signer.sign(kind, out -> summary.write(out.hex(other.hex()).time(time)));
  }

  /** Returns whether some text holds a block that {@link #fromText} would read. */
  public static boolean isIn(String text) {
    return ARMOUR.matcher(text).find();
  }

  /**
   * Reads and verifies what {@link #toText} wrote, also quoted, indented or amid other text. A
   * block needs no words above it, but those that it has must be its own.
   */
  public static Statement fromText(String text) throws FormatException {
    Matcher block = ARMOUR.matcher(text);
    if (!block.find()) {
      throw new FormatException("it has no whole TREFOIL RECEIPT or TREFOIL MANIFEST block");
    }
    byte[] record;
    try {
      record = Base64.getDecoder().decode(block.group(1).replaceAll("[\\h\\v>]", ""));
    } catch (IllegalArgumentException e) {
      throw new FormatException("its Base64 text is damaged");
    }
    int start = block.start();
    int end = block.end();
    if (block.find()) {
      throw new FormatException("it holds several blocks; save each to a file of its own");
    }
    Statement statement =
        RecordReader.of(record).kind() == RecordKind.MANIFEST
            ? Manifest.verify(record)
            : Receipt.verify(record);
    while (start > 0 && text.charAt(start - 1) == '-') {
      start--;
    }
    StatementWords.check(statement, text.substring(0, start), text.substring(end));
    return statement;
  }

  /** Returns who sent the message. */
  public abstract Fingerprint sender();

  /** Returns whom the message is for. */
  public abstract Fingerprint recipient();

  public final PublicIdentity signer() {
    return signer;
  }

  final Fingerprint counterpart() {
    return counterpart;
  }

  /** Returns when the message was sealed or stored, by the signer's clock. */
  public final Instant time() {
    return time;
  }

  public final Summary summary() {
    return summary;
  }

  /** Returns whether the rest of a stream is exactly the message's content. */
  public final boolean covers(InputStream content) throws IOException {
    MessageDigest digest = Hash.SHA256.newDigest();
    long size = content.transferTo(new DigestOutputStream(OutputStream.nullOutputStream(), digest));
    return summary.describes(size, digest.digest());
  }

  public final byte[] encode() {
    return encoded.clone();
  }

  /** Returns the statement as text to save or mail: its fields in words, and then its block. */
  public final String toText() {
    return String.join("\n", StatementWords.lines(this))
        + "\n"
        + "-----BEGIN TREFOIL %1$s-----\n%2$s\n-----END TREFOIL %1$s-----\n"
            .formatted(
                kind.name(), Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(encoded));
  }
}
