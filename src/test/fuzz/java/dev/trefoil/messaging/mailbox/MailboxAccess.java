package dev.trefoil.messaging.mailbox;

import dev.trefoil.messaging.records.Summary;

/** Lets the parsers' tests reach into this package. */
public final class MailboxAccess {
  private MailboxAccess() {}

  public static String exportName(Summary summary) {
    return Exports.nameFor(summary);
  }
}
