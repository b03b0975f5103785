package dev.trefoil.fuzz.records;

import static dev.trefoil.fuzz.harness.Target.require;
import static dev.trefoil.fuzz.harness.Target.requireEqual;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Strategy;
import dev.trefoil.fuzz.harness.SeededRandom;
import dev.trefoil.messaging.client.ClientAccess;
import dev.trefoil.messaging.home.HomeFile;
import dev.trefoil.messaging.home.Invitations;
import dev.trefoil.messaging.home.Peer;
import dev.trefoil.messaging.home.Store;
import dev.trefoil.messaging.mailbox.InboxEntry;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.records.Address;
import dev.trefoil.messaging.records.Identity;
import dev.trefoil.messaging.records.PublicIdentity;
import dev.trefoil.messaging.records.RecordKind;
import dev.trefoil.messaging.records.RecordWriter;
import dev.trefoil.messaging.server.ServerAccess;
import dev.trefoil.messaging.study.ChosenNumbers;
import dev.trefoil.messaging.study.PaperComparison;
import dev.trefoil.messaging.study.StudyListener;
import dev.trefoil.messaging.study.StudyOptions;
import dev.trefoil.messaging.study.StudyResult;
import dev.trefoil.messaging.study.StudySession;
import dev.trefoil.messaging.study.ThreadPrices;
import dev.trefoil.messaging.transfer.BrokenChannelException;
import dev.trefoil.messaging.transfer.Channel;
import dev.trefoil.messaging.transfer.ChannelAccess;
import dev.trefoil.messaging.transfer.Event;
import dev.trefoil.messaging.transfer.ScriptedSocket;
import dev.trefoil.support.Curves;
import dev.trefoil.threads.EngineKind;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A paired client and server, each with a message for the other, that talk through scripts. */
public final class Conversations {
  /** What a client does after it has connected. */
  public enum Errand {
    PAIR,
    EXCHANGE,
    STUDY,
    TOY_STUDY
  }

  /** What each side sent. */
  public record Transcript(byte[] fromClient, byte[] fromServer) {}

  /** A conversation has at most this many turns. */
  private static final int TURNS = 7;

  private static final Address NOWHERE = Address.parse("server.invalid");

  final ScratchHome client;
  final ScratchHome server;
  final Identity clientIdentity;
  final Identity serverIdentity;
  final Identity stranger = Identity.generate(Identity.DEFAULT_CURVE);
  final Identity revoked = Identity.generate(Identity.DEFAULT_CURVE);

  /** Of an invitation that is still open. */
  final String token;

  public Conversations(Path folder) throws IOException {
    client = new ScratchHome(folder.resolve("client"));
    server = new ScratchHome(folder.resolve("server"));
    Mailbox near = client.open();
    Mailbox far = server.open();
    clientIdentity = near.identity();
    serverIdentity = far.identity();
    Invitations invitations = far.home().invitations();
    Peer paired = invitations.redeem(issue(invitations), clientIdentity.publicIdentity(), "client");
    far.home()
        .peers()
        .revoke(
            invitations
                .redeem(issue(invitations), revoked.publicIdentity(), "revoked")
                .fingerprint());
    token = issue(invitations);
    far.outbox().queueText(paired, "a reply");
    Peer pinned = near.home().peers().pinServer(serverIdentity.publicIdentity(), NOWHERE);
    near.outbox()
        .queueFile(pinned, "a.txt", new ByteArrayInputStream(new byte[3]), 3, progress -> {});
    client.save();
    server.save();
  }

  private static String issue(Invitations invitations) throws IOException {
    return invitations.issue(NOWHERE, "", Duration.ofDays(365)).token();
  }

  /** Runs each side on all that the other has said so far, until the client's errand is done. */
  public Transcript record(Errand errand) throws IOException {
    PublicIdentity caller = (errand == Errand.PAIR ? stranger : clientIdentity).publicIdentity();
    byte[] answers = {};
    for (int turn = 0; turn < TURNS; turn++) {
      ScriptedSocket socket = new ScriptedSocket(answers);
      try {
        runClient(errand, socket, event -> {});
        return new Transcript(socket.written(), answers);
      } catch (BrokenChannelException awaitsAnAnswer) {
        answers = runServer(caller, socket.written(), event -> {});
      }
    }
    throw new IOException("the " + errand + " conversation does not end");
  }

  byte[] runServer(PublicIdentity caller, byte[] frames, Consumer<Event> events)
      throws IOException {
    server.restore();
    SeededRandom.restart("server");
    return ServerAccess.answer(server.open(), caller, frames, events);
  }

  void runClient(Errand errand, Socket socket, Consumer<Event> events) throws IOException {
    client.restore();
    SeededRandom.restart("client");
    try (Channel channel = ChannelAccess.over(socket, serverIdentity.publicIdentity())) {
      ClientAccess.greet(
          channel,
          errand == Errand.PAIR
              ? new RecordWriter(RecordKind.PAIR).hex(token).text("a name")
              : new RecordWriter(RecordKind.HELLO));
      if (errand == Errand.EXCHANGE) {
        ClientAccess.exchange(channel, client.open(), events);
      } else if (errand != Errand.PAIR) {
        boolean toy = errand == Errand.TOY_STUDY;
        EllipticCurve curve = Curves.parse(toy ? "weierstrass:23,1,1" : "dik256k1");
        ChosenNumbers chosen = ChosenNumbers.read(curve, "", toy ? "3" : "", "", "");
        try (StudySession study =
            new StudySession(
                channel,
                client.open(),
                new StudyOptions(curve, EngineKind.TUNED, Strategy.DEFAULT))) {
          StudyResult result = study.send("a text", chosen, StudyListener.NONE);
          require(
              !new PaperComparison(
                      List.of(result, result, result),
                      Optional.empty(),
                      new ThreadPrices(1, 1, 1, 1, 1))
                  .conclusion()
                  .isEmpty(),
              "the times can be shown");
        }
      }
    }
  }

  /** Requires that all that a side stored is its peer's and verifies, and that no draft is left. */
  static void requireSoundInbox(ScratchHome home, Identity peer) throws IOException {
    Mailbox mailbox = home.open();
    for (InboxEntry entry : mailbox.inbox().list()) {
      requireEqual(
          mailbox.inbox().verify(entry, progress -> {}).sender(),
          peer.fingerprint(),
          "the inbox holds only the peer's messages");
    }
    require(mailbox.inbox().survey().damaged().isEmpty(), "what was stored can be read");
    require(
        Store.names(mailbox.home().store().path(HomeFile.DRAFTS)).isEmpty(), "no draft is left");
  }
}
