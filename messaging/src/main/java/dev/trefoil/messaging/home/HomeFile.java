package dev.trefoil.messaging.home;

import java.nio.file.Path;

/**
 * What a home folder holds. The names are part of the format, which docs/design/formats.md
 * describes.
 */
public enum HomeFile {
  IDENTITY("identity"),
  PEERS("peers"),
  /** What the peers held when they were last reset. */
  DAMAGED_PEERS("peers.damaged"),
  STATUS("status"),
  INDEX("index"),
  VISITS("visits"),
  ACTIVITY("activity"),
  INBOX("inbox"),
  OUTBOX("outbox"),
  RECEIPTS("receipts"),
  TOMBSTONES("deleted"),
  /** The texts that this home wrote. */
  SENT("sent"),
  /** An empty twin of each file in those five folders, so that its removal is noticed. */
  REGISTER("register"),
  /** The messages that have not wholly arrived. */
  PARTIAL("partial"),
  DRAFTS("tmp"),
  /** Held to create or upgrade the home, and to change the peers. */
  LOCK("lock"),
  /** Held while a client sends the whole outbox. */
  OUTBOX_LOCK("outbox.lock"),
  /** One byte of it is held for each draft, and each message that a command sends itself. */
  CLAIMS_LOCK("claims.lock"),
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
