package dev.trefoil.messaging.mailbox;

import dev.trefoil.messaging.records.Summary;
import java.io.InputStream;

/** Lets the parsers' tests reach into this package. */
public final class MailboxAccess {
  private MailboxAccess() {}

  public static BoundedInput bounded(InputStream in, long length) {
    return BoundedInput.of(in, length);
  }

  public static String exportName(Summary summary) {
    return Exports.nameFor(summary);
  }
}
