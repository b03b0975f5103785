package dev.trefoil.messaging.records;

import java.util.Locale;

/** What a record is. The codes are part of the format and are never reused. */
public enum RecordKind {
  // Signed by an identity.
  TLS_BINDING(0x01),
  MANIFEST(0x02),
  RECEIPT(0x03),
  // Signed by a throwaway key.
  STUDY_STATEMENT(0x04),

  // Stored, or nested in other records.
  PUBLIC_IDENTITY(0x10),
  SECRET_KEYS(0x11),
  IDENTITY_FILE(0x12),
  ROSTER(0x13),
  STATUS(0x14),
  SEALED(0x15),
  PARCEL_LABEL(0x16),
  INDEX_BLOCK(0x17),
  TOMBSTONE(0x18),
  SET_ASIDE(0x19),
  CHECKSUMMED(0x1a),
  SIZED_INDEX_BLOCK(0x1b),
  PARTIAL_LABEL(0x1c),
  SENT_TEXT(0x1d),
  ACTIVITY_BLOCK(0x1e),
  VISITS(0x1f),

  // Frames.
  HELLO(0x20),
  PAIR(0x21),
  WELCOME(0x22),
  REFUSED(0x23),
  PING(0x24),
  OFFER(0x25),
  PROCEED(0x26),
  DATA(0x27),
  STORED(0x28),
  FETCH(0x29),
  NOTHING(0x2a),
  RESUME(0x2b),
  STUDY_OPEN(0x30),
  STUDY_KEY(0x31),
  STUDY_MESSAGE(0x32),
  STUDY_PROGRESS(0x33),
  STUDY_STEP(0x34),
  STUDY_OPEN_OWN(0x60);

  private final int code;

  RecordKind(int code) {
    this.code = code;
  }

  int code() {
    return code;
  }

  static RecordKind of(int code) throws FormatException {
    for (RecordKind kind : values()) {
      if (kind.code == code) {
        return kind;
      }
    }
    throw new FormatException("it is a record of unknown kind " + code);
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
