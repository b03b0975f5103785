package dev.trefoil.system.messaging;

import dev.trefoil.messaging.client.Client;
import dev.trefoil.messaging.mailbox.Queued;
import dev.trefoil.messaging.records.RecordKind;
import dev.trefoil.messaging.records.RecordReader;
import dev.trefoil.messaging.records.RecordWriter;
import dev.trefoil.messaging.transfer.Channel;
import dev.trefoil.messaging.transfer.Tls;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;

/** A client that sends whatever frames a test gives it, under a real client's identity. */
final class RawClient {
  /** A message as it crosses the channel. */
  record Sealed(byte[] envelope, byte[] body) {}

  private final Rig rig;
  private final Client client;
  private final Tls tls;

  RawClient(Rig rig, Client client) {
    this.rig = rig;
    this.client = client;
    tls = new Tls(client.mailbox().identity());
  }

  Channel handshake() throws IOException {
    return tls.connect(rig.server.address(), Duration.ofMinutes(1));
  }

  Channel hello() throws IOException {
    Channel channel = handshake();
    try {
      channel.send(new RecordWriter(RecordKind.HELLO));
      channel.receive(RecordKind.WELCOME);
      return channel;
    } catch (IOException e) {
      channel.close();
      throw e;
    }
  }

  Sealed seal(String text) throws IOException {
    Queued queued = client.mailbox().outbox().queueText(client.server(), text);
    try (InputStream body = client.mailbox().outbox().body(queued, 0)) {
      return new Sealed(
          queued.manifest().toEnvelope(client.server().identity()), body.readAllBytes());
    } finally {
      client.mailbox().outbox().discard(queued);
    }
  }

  /** Returns the STORED frame, or throws the refusal. */
  static RecordReader offer(Channel channel, byte[] envelope, byte[] body) throws IOException {
    channel.send(new RecordWriter(RecordKind.OFFER).bytes(envelope).number(body.length));
    RecordReader answer = channel.receive();
    if (answer.kind() == RecordKind.PROCEED) {
      channel.send(new RecordWriter(RecordKind.DATA).bytes(body));
      answer = channel.receive();
    }
    return answer.expect(RecordKind.STORED);
  }
}
