package dev.trefoil.messaging.records;

/** A record is of a later version than this release reads, so it may well be sound. */
public final class NewerFormatException extends FormatException {
  private static final long serialVersionUID = 1;

  NewerFormatException(int version, int latestKnown) {
    super(
        "it has format version %d, and this Trefoil reads version %d; update Trefoil"
            .formatted(version, latestKnown));
  }
}
