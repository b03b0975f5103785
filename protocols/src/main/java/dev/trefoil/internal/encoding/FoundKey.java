package dev.trefoil.internal.encoding;

import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** One thing found in a file, not yet parsed. */
public final class FoundKey {
  public final KeyFormat kind;
  public final byte[] bytes;

  /** For a legacy encrypted key, the DEK-Info; for age's keys, their text; or else a refusal. */
  public final String note;

  /** Where it starts, or 0 if the file has no lines. */
  final int line;

  /** The part of the file that it was made from, which reads as a file of its own. */
  final byte[] source;

  FoundKey(KeyFormat kind, byte[] bytes, String note, int line, byte[] source) {
    this.kind = kind;
    this.bytes = bytes;
    this.note = note;
    this.line = line;
    this.source = source;
  }

  public FoundKey(KeyFormat kind, byte[] bytes) {
    this(kind, bytes, "", 0, bytes);
  }

  static FoundKey noted(KeyFormat kind, String note) {
    return new FoundKey(kind, new byte[0], note, 0, new byte[0]);
  }

  /** Returns null for a shape that is unknown. */
  public static @Nullable FoundKey ofDer(byte[] der) throws DerException {
    KeyFormat kind = KeyFormat.ofDer(der);
    if (kind == null) {
      return null;
    }
    if (kind == KeyFormat.RSA_OR_DSA) {
      return noted(KeyFormat.UNUSABLE, UnreadableKeys.algorithm("RSA or DSA"));
    }
    if (kind == KeyFormat.PKCS7) {
      return noted(KeyFormat.UNUSABLE, UnreadableKeys.PKCS7);
    }
    return kind == KeyFormat.SIGNATURE
        ? noted(KeyFormat.UNUSABLE, UnreadableKeys.SIGNATURE)
        : new FoundKey(kind, der);
  }

  FoundKey at(int number, String text) {
    return new FoundKey(kind, bytes, note, number, text.getBytes(StandardCharsets.UTF_8));
  }

  /** Tells whether this is locked. A key store may have the empty password, which this tries. */
  public boolean needsPassword() {
    return kind == KeyFormat.KEY_STORE
        ? Pkcs12.needsPassword(bytes)
        : KeyFormat.LOCKED.contains(kind);
  }
}
