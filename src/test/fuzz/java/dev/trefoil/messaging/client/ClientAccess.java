package dev.trefoil.messaging.client;

import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.records.RecordWriter;
import dev.trefoil.messaging.transfer.Channel;
import dev.trefoil.messaging.transfer.Event;
import java.io.IOException;
import java.time.Duration;
import java.util.function.Consumer;

/** Lets the parsers' tests reach into this package. */
public final class ClientAccess {
  private ClientAccess() {}

  public static void greet(Channel channel, RecordWriter first) throws IOException {
    Dialler.greet(channel, first, Duration.ofMinutes(1));
  }

  /** Offers what is due, and then fetches the replies. */
  public static void exchange(Channel channel, Mailbox client, Consumer<Event> events)
      throws IOException {
    ServerLink link =
        new ServerLink(channel, client, client.home().peers().server().orElseThrow(), events);
    link.offerAll();
    link.fetch(Duration.ZERO);
  }
}
