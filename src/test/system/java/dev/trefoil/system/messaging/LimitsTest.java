package dev.trefoil.system.messaging;

import static dev.trefoil.system.messaging.Rig.QUIET;
import static dev.trefoil.system.messaging.Rig.assertRefused;
import static dev.trefoil.system.messaging.Rig.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.messaging.client.Client;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.records.RecordKind;
import dev.trefoil.messaging.records.RecordWriter;
import dev.trefoil.messaging.records.Refusal.Reason;
import dev.trefoil.messaging.server.Limits;
import dev.trefoil.messaging.transfer.Channel;
import dev.trefoil.messaging.transfer.Event;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LimitsTest {
  private static final Duration LONG = Duration.ofMinutes(2);

  @TempDir Path folder;

  @Test
  void aMessageThatIsTooLargeIsSetAsideAndBlocksNoOther() throws IOException {
    try (Rig rig = new Rig(folder, Limits.DEFAULT.withSizes(1000, 1_000_000))) {
      Client alice = rig.paired("alice");
      assertRefused(
          Reason.TOO_LARGE, "at most 1.0 kB", () -> alice.sendText("x".repeat(1001), QUIET));
      alice.sendText("x".repeat(1000), QUIET);
      assertThat(alice.mailbox().outbox().list())
          .singleElement()
          .matches(q -> q.refusal().isPresent());
      assertThat(rig.events(Event.Refused.class)).hasSize(1);
    }
  }

  @Test
  void aFullShareHoldsBackOnlyThatPeerUntilAnotherProcessDeletes() throws IOException {
    String text = "x".repeat(20_000);
    try (Rig rig = new Rig(folder, Limits.DEFAULT.withSizes(50_000, 50_000))) {
      Client alice = rig.paired("alice");
      alice.sendText(text, QUIET);
      alice.sendText(text, QUIET);
      assertRefused(Reason.NO_SPACE, "at most 50.0 kB", () -> alice.sendText(text, QUIET));
      rig.paired("bob").sendText(text, QUIET);

      Mailbox.openOrCreate(folder.resolve("server")).inbox().delete(rig.inbox().get(0));
      assertThat(alice.deliver(Duration.ZERO, QUIET).stillQueued()).isEmpty();
    }
  }

  @Test
  void connectionsAreCountedForEachPeerAndInAll() throws Exception {
    try (Rig rig = new Rig(folder, Limits.DEFAULT.withConnections(2, 1))) {
      List<RawClient> clients = new ArrayList<>();
      for (String name : List.of("alice", "bob", "carol")) {
        clients.add(new RawClient(rig, rig.paired(name)));
        await("the pairing connection ends", () -> rig.server.connections().isEmpty());
      }
      Channel first = clients.get(0).hello();
      assertRefused(Reason.BUSY, "1 connections from one client", clients.get(0)::hello);
      Channel second = clients.get(1).hello();
      assertRefused(Reason.BUSY, "limit of 2 connections", clients.get(2)::hello);
      first.close();
      await("there is room", () -> rig.server.connections().size() == 1);
      clients.get(2).hello().close();
      second.close();
    }
  }

  @Test
  void silentAndGarbledConnectionsKeepNoPairedClientOut() throws Exception {
    List<Socket> crowd = new ArrayList<>();
    try (Rig rig = new Rig(folder, Limits.DEFAULT.withConnections(4, 4).withTimes(LONG, LONG))) {
      Client alice = rig.paired("alice");
      Channel halfway = new RawClient(rig, alice).handshake();
      for (int i = 0; i < 120; i++) {
        Socket socket = new Socket(rig.server.address().host(), rig.server.address().port());
        crowd.add(socket);
        byte[][] openings = {{}, {22, 3, 3, 1}, Rig.noise(100 + i)};
        socket.getOutputStream().write(openings[i % 3]);
      }
      assertThat(alice.sendText("let me through", QUIET).summary().size()).isEqualTo(14);
      await(
          "the oldest are pushed out",
          () -> rig.events(Event.Refused.class).stream().anyMatch(e -> e.why().contains("oldest")));
      try (halfway) {
        halfway.send(new RecordWriter(RecordKind.HELLO));
        assertThat(halfway.receive().kind()).isEqualTo(RecordKind.WELCOME);
      }
    } finally {
      for (Socket socket : crowd) {
        socket.close();
      }
    }
  }

  @Test
  void aHandshakeThatTricklesEndsAtItsDeadline() throws Exception {
    try (Rig rig = new Rig(folder, Limits.DEFAULT.withTimes(Duration.ofMillis(300), LONG));
        Socket slow = new Socket(rig.server.address().host(), rig.server.address().port())) {
      slow.getOutputStream().write(new byte[] {22, 3, 3, 0x3f, 0});
      try {
        await(
            "the server gives up",
            () -> {
              slow.getOutputStream().write(1);
              return !rig.events.isEmpty();
            });
      } catch (IOException closedByTheServer) {
        await("the server says why", () -> !rig.events.isEmpty());
      }
      assertThat(rig.events(Event.Refused.class).get(0).why()).contains("longer than 0.3 s");
    }
  }

  @Test
  void silenceAfterTheWelcomeIsAnsweredWithTheLimit() throws IOException {
    try (Rig rig = new Rig(folder, Limits.DEFAULT.withTimes(LONG, Duration.ofMillis(500)));
        Channel channel = new RawClient(rig, rig.paired("alice")).hello()) {
      assertRefused(Reason.TIMEOUT, "limit of 0.5 s", channel::receive);
    }
  }
}
