package dev.trefoil.messaging.home;

import java.nio.file.Path;

/**
 * What a home folder holds. The names are part of the format, which docs/design/formats.md
 * describes.
 */
public enum HomeFile {
  IDENTITY("identity"),
  PEERS("peers"),
  STATUS("status"),
  INDEX("index"),
  INBOX("inbox"),
  OUTBOX("outbox"),
  RECEIPTS("receipts"),
  TOMBSTONES("deleted"),
  DRAFTS("tmp"),
  /** Held to create the identity and to change the peers. */
  LOCK("lock"),
  /** Held while a client sends. */
  OUTBOX_LOCK("outbox.lock"),
  /** Held while a server runs. */
  SERVER_LOCK("server.lock");

  private final String fileName;

  HomeFile(String fileName) {
    this.fileName = fileName;
  }

  /** Returns this place in a home folder. */
  public Path in(Path home) {
    return home.resolve(fileName);
  }
}
