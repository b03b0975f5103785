package dev.trefoil.messaging.client;

import dev.trefoil.messaging.records.Address;
import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.messaging.records.Identity;
import dev.trefoil.messaging.records.RecordKind;
import dev.trefoil.messaging.records.RecordReader;
import dev.trefoil.messaging.records.RecordWriter;
import dev.trefoil.messaging.records.Refusal;
import dev.trefoil.messaging.transfer.BrokenChannelException;
import dev.trefoil.messaging.transfer.Channel;
import dev.trefoil.messaging.transfer.Tls;
import dev.trefoil.support.Failures;
import java.io.IOException;
import java.time.Duration;
import javax.net.ssl.SSLException;

/** Opens channels to a server whose fingerprint is known. */
final class Dialler {
  private final Tls tls;

  Dialler(Identity identity) {
    tls = new Tls(identity);
  }

  /** Connects, checks the whole fingerprint, and only then sends the first frame. */
  Channel dial(Address address, Fingerprint expected, RecordWriter first, Duration patience)
      throws IOException {
    Channel channel = connect(address, patience);
    try {
      if (!channel.peer().fingerprint().equals(expected)) {
        throw changedIdentity(address, expected, channel.peer().fingerprint());
      }
      greet(channel, first, patience);
      channel.waitWhilePinged();
      return channel;
    } catch (IOException | RuntimeException e) {
      channel.close();
      throw e;
    }
  }

  /** Sends the first frame to the right server, and waits for its welcome. */
  static void greet(Channel channel, RecordWriter first, Duration patience) throws IOException {
    channel.peer().requireUsableKeys();
    channel.send(first);
    RecordReader welcome = channel.receive(RecordKind.WELCOME);
    channel.setPatience(patience, Duration.ofMillis(welcome.number()));
    welcome.end();
  }

  private Channel connect(Address address, Duration patience) throws BrokenChannelException {
    try {
      return tls.connect(address, patience);
    } catch (SSLException e) {
      throw new BrokenChannelException(
          "no Trefoil handshake with " + address + " (" + Failures.explain(e) + ")", e);
    } catch (IOException e) {
      throw new BrokenChannelException(
          "cannot reach the server at " + address + " (" + Failures.explain(e) + ")", e);
    }
  }

  private static Refusal changedIdentity(Address address, Fingerprint expected, Fingerprint found) {
    return new Refusal(
        Refusal.Reason.CHANGED_IDENTITY,
        """
        the server at %s does not have the expected identity, so nothing was sent to it.
          expected %s
          found    %s
        Another server may have its address, or someone may be in between. Ask its owner for \
        the right address or, if the server was set up anew, for a new invitation."""
            .formatted(address, expected.grouped(), found.grouped()));
  }
}
