package dev.trefoil.messaging.server;

import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.records.PublicIdentity;
import dev.trefoil.messaging.transfer.Channel;
import dev.trefoil.messaging.transfer.ChannelAccess;
import dev.trefoil.messaging.transfer.Event;
import dev.trefoil.messaging.transfer.ScriptedSocket;
import java.io.IOException;
import java.util.function.Consumer;

/** Lets the parsers' tests reach into this package. */
public final class ServerAccess {
  private ServerAccess() {}

  /** Serves one connection on which a peer sends these frames, and returns the answers. */
  public static byte[] answer(
      Mailbox server, PublicIdentity peer, byte[] frames, Consumer<Event> events)
      throws IOException {
    ScriptedSocket socket = new ScriptedSocket(frames);
    try (Channel channel = ChannelAccess.over(socket, peer)) {
      new Session(socket, server, Limits.DEFAULT, new Admissions(Limits.DEFAULT), events)
          .converse(channel);
    }
    return socket.written();
  }
}
