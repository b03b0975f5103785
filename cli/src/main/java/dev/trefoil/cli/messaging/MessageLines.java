package dev.trefoil.cli.messaging;

import com.google.gson.stream.JsonWriter;
import dev.trefoil.cli.frame.SafeText;
import dev.trefoil.messaging.mailbox.InboxEntry;
import dev.trefoil.messaging.records.Receipt;
import dev.trefoil.messaging.records.Summary;
import dev.trefoil.support.Sizes;
import dev.trefoil.support.Times;
import java.io.IOException;

/** How every command shows a message or a receipt. The names of JSON's members never change. */
public final class MessageLines {
  private MessageLines() {}

  /** Returns, for example, "report.pdf (1.5 MB, id 3f9a0c12)", safe for a terminal. */
  public static String describe(Summary summary) {
    String what = summary.type().isText() ? "text" : SafeText.line(summary.name());
    return what + " (" + Sizes.format(summary.size()) + ", id " + summary.briefId() + ")";
  }

  /** Returns the line that announces a receipt. */
  public static String delivered(Receipt receipt) {
    return "Delivered "
        + describe(receipt.summary())
        + ": receipt signed "
        + Times.full(receipt.time());
  }

  /** Writes the members that every message's object starts with. */
  public static void writeSummary(Summary summary, JsonWriter json) throws IOException {
    json.name("id").value(summary.id());
    json.name("type").value(summary.type().toString());
    json.name("name").value(summary.name());
    json.name("size").value(summary.size());
    json.name("sha256").value(summary.sha256());
  }

  /** Writes the members of a message that arrived. */
  public static void writeReceived(InboxEntry entry, String sender, JsonWriter json)
      throws IOException {
    writeSummary(entry.summary(), json);
    json.name("received").value(entry.received().toString());
    json.name("from").value(sender);
    json.name("sender").value(entry.sender().hex());
    json.name("verdict").value(entry.verdict());
    json.name("preview").value(entry.preview());
  }
}
