package dev.trefoil.system.messaging;

import static dev.trefoil.system.messaging.Rig.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.messaging.client.Client;
import dev.trefoil.messaging.home.Invitation;
import dev.trefoil.messaging.records.Address;
import dev.trefoil.messaging.records.FormatException;
import dev.trefoil.messaging.records.Identity;
import dev.trefoil.messaging.records.Manifest;
import dev.trefoil.messaging.records.PublicIdentity;
import dev.trefoil.messaging.records.Receipt;
import dev.trefoil.messaging.records.RecordKind;
import dev.trefoil.messaging.records.RecordReader;
import dev.trefoil.messaging.records.RecordWriter;
import dev.trefoil.messaging.records.Refusal.Reason;
import dev.trefoil.messaging.transfer.BrokenChannelException;
import dev.trefoil.messaging.transfer.Channel;
import dev.trefoil.messaging.transfer.Event;
import dev.trefoil.messaging.transfer.Sender;
import dev.trefoil.messaging.transfer.Tls;
import dev.trefoil.system.messaging.RawClient.Sealed;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What each side checks about the other, at the greeting and again at every request. */
class AuthorisationTest {
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  @TempDir Path folder;
  private Rig rig;
  private Client alice;
  private RawClient raw;

  @BeforeEach
  void pair() throws IOException {
    rig = new Rig(folder);
    alice = rig.paired("alice");
    raw = new RawClient(rig, alice);
  }

  @AfterEach
  void stop() throws IOException {
    rig.close();
  }

  @Test
  void aTokenIsShownOnlyToTheServerThatTheInvitationNames() throws IOException {
    Invitation real = rig.server.invite();
    Invitation forAnother =
        new Invitation(real.address(), alice.mailbox().identity().fingerprint(), real.token());
    Client bob = rig.stranger("bob");
    assertRefused(Reason.CHANGED_IDENTITY, "nothing was sent", () -> bob.pair(forAnother, "bob"));
    assertThat(rig.mailbox.home().invitations().open()).hasSize(1);
    assertThat(bob.mailbox().home().peers().list()).isEmpty();
  }

  @Test
  void theFirstFrameIsAGreetingWithNothingAdded() throws IOException {
    RecordWriter pair =
        new RecordWriter(RecordKind.PAIR).hex(rig.server.invite().token()).text("a");
    for (RecordWriter first :
        List.of(
            pair.number(1),
            new RecordWriter(RecordKind.HELLO).number(1),
            new RecordWriter(RecordKind.FETCH))) {
      try (Channel channel = raw.handshake()) {
        channel.send(first);
        assertRefused(Reason.PROTOCOL, "", channel::receive);
      }
    }
    assertThat(rig.mailbox.home().invitations().open()).hasSize(1);
  }

  @Test
  void aStudyMessageNeedsAnOpenStudy() throws IOException {
    try (Channel channel = raw.hello()) {
      channel.send(new RecordWriter(RecordKind.STUDY_MESSAGE));
      assertRefused(Reason.PROTOCOL, "", channel::receive);
    }
  }

  /** The request is refused, or the patrol has already cut the connection. */
  @Test
  void aRequestRightAfterRevocationStoresNothing() throws IOException {
    Sealed late = raw.seal("late");
    try (Channel channel = raw.hello()) {
      rig.mailbox.home().peers().revoke(rig.peer("alice").fingerprint());
      assertThatThrownBy(() -> RawClient.offer(channel, late.envelope(), late.body()))
          .isInstanceOf(IOException.class);
    }
    assertThat(rig.inbox()).isEmpty();
  }

  @Test
  void thePatrolCutsRevokedPeersOnlyAndEveryoneOnceTheRosterIsUnreadable() throws IOException {
    RawClient bob = new RawClient(rig, rig.paired("bob"));
    rig.mailbox.outbox().queueText(rig.peer("alice"), "not for bob");
    try (Channel alices = raw.hello();
        Channel bobs = bob.hello()) {
      rig.mailbox.home().peers().revoke(rig.peer("alice").fingerprint());
      assertCut(alices);
      bobs.send(new RecordWriter(RecordKind.FETCH).number(300));
      assertThat(bobs.receive().kind()).isEqualTo(RecordKind.NOTHING);
      Files.writeString(folder.resolve("server/peers"), "damaged");
      assertCut(bobs);
    }
  }

  private static void assertCut(Channel channel) {
    assertThatThrownBy(
            () -> {
              assertThat(channel.awaitActivity(PATIENCE)).isTrue();
              channel.receive();
            })
        .isInstanceOf(BrokenChannelException.class);
  }

  @Test
  void onlyTheRecipientsReceiptWithNothingAddedCountsAsDelivery() throws IOException {
    Manifest sent = alice.mailbox().outbox().queueText(alice.server(), "hi").manifest();
    byte[] real = Receipt.sign(rig.mailbox.identity(), sent, Instant.now()).encode();
    byte[] own = Receipt.sign(alice.mailbox().identity(), sent, Instant.now()).encode();
    assertThat(Sender.receiptIn(frame(stored(real)), sent).encode()).isEqualTo(real);
    for (RecordWriter bad : List.of(stored(own), stored(real).number(1))) {
      assertRefused(Reason.PROTOCOL, "no valid receipt", () -> Sender.receiptIn(frame(bad), sent));
    }
  }

  private static RecordWriter stored(byte[] receipt) {
    return new RecordWriter(RecordKind.STORED).bytes(receipt).flag(false);
  }

  private static RecordReader frame(RecordWriter written) throws IOException {
    return RecordReader.of(written.toBytes());
  }

  /** Returns an identity that signs well, but whose encryption key is no point. */
  private static Identity halfIdentity() throws Exception {
    EcSecretKey key = EcSecretKey.generate(EllipticCurve.named("P-256"));
    RecordWriter record =
        new RecordWriter(RecordKind.PUBLIC_IDENTITY)
            .text("P-256")
            .bytes(key.publicKey().encode())
            .bytes(new byte[65]);
    var constructor =
        Identity.class.getDeclaredConstructor(
            EcSecretKey.class, EcSecretKey.class, PublicIdentity.class);
    constructor.setAccessible(true);
    return constructor.newInstance(key, key, PublicIdentity.decode(record.toBytes()));
  }

  @Test
  void neitherSidePairsWithAnIdentityThatNothingCanBeSealedTo() throws Exception {
    Identity half = halfIdentity();
    Tls tls = new Tls(half);
    String token = rig.server.invite().token();
    try (Channel channel = tls.connect(rig.server.address(), PATIENCE)) {
      channel.send(new RecordWriter(RecordKind.PAIR).hex(token).text("half"));
      assertRefused(Reason.PROTOCOL, "unusable key", channel::receive);
    }
    assertThat(pairWith(half, "unusable key")).as("the token was sent").isFalse();
  }

  @Test
  void aWelcomeHasNothingAdded() throws Exception {
    assertThat(pairWith(Identity.generate("P-256"), "")).isTrue();
  }

  /** Fails to pair with a server whose welcome is too long, and returns whether it saw a token. */
  private boolean pairWith(Identity identity, String refusal) throws Exception {
    try (ServerSocket door = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      FutureTask<Boolean> server =
          new FutureTask<>(
              () -> {
                try (Channel channel =
                    new Tls(identity).accept(door.accept(), PATIENCE, () -> {})) {
                  channel.receive(RecordKind.PAIR);
                  channel.send(new RecordWriter(RecordKind.WELCOME).number(60_000).number(1));
                  return true;
                } catch (IOException hungUp) {
                  return false;
                }
              });
      new Thread(server).start();
      Address address = new Address(door.getInetAddress().getHostAddress(), door.getLocalPort());
      Invitation invitation = new Invitation(address, identity.fingerprint(), "00".repeat(16));
      assertThatThrownBy(() -> alice.pair(invitation, "a"))
          .isInstanceOf(FormatException.class)
          .hasMessageContaining(refusal);
      return server.get();
    }
  }

  @Test
  void aPairedPeerIsLoggedAndServed() throws IOException {
    alice.sendText("hello", Rig.QUIET);
    assertThat(rig.inbox()).hasSize(1);
    assertThat(rig.events(Event.Paired.class)).hasSize(1);
    assertThat(rig.events(Event.Opened.class)).hasSize(2);
  }
}
