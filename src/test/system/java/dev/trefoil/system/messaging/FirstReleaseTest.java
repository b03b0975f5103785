package dev.trefoil.system.messaging;

import static dev.trefoil.system.messaging.Invocation.trefoil;
import static dev.trefoil.system.messaging.Rig.QUIET;
import static dev.trefoil.system.messaging.Rig.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.trefoil.messaging.client.Client;
import dev.trefoil.messaging.home.Invitation;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.mailbox.PartialMessage;
import dev.trefoil.messaging.mailbox.Queued;
import dev.trefoil.messaging.records.Refusal;
import dev.trefoil.messaging.transfer.Channel;
import dev.trefoil.messaging.transfer.Event;
import dev.trefoil.messaging.transfer.ProtocolVersion;
import dev.trefoil.messaging.transfer.Tls;
import dev.trefoil.testkit.Needs;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Today's client and server talk to the real release 0.1.0, which .ci/build-release builds. */
class FirstReleaseTest {
  private static final int SIZE = 400_000;

  private final byte[] bytes = Rig.noise(SIZE);

  @TempDir Path folder;
  private Path file;
  private Processes old;

  @BeforeEach
  void findIt() throws IOException {
    String cache =
        Objects.requireNonNullElse(
            System.getenv("XDG_CACHE_HOME"), System.getenv("HOME") + "/.cache");
    Path jar = Path.of(cache, "trefoil/trefoil-0.1.0.jar");
    Needs.require(Files.exists(jar), "release 0.1.0 (run .ci/build-release)");
    old = new Processes(folder, List.of("-jar", jar.toString()));
    file = Files.write(folder.resolve("file"), bytes);
  }

  @AfterEach
  void endProcesses() throws InterruptedException {
    if (old != null) {
      old.close();
    }
  }

  private String runOld(int exit, Object... args) throws Exception {
    Processes.Running command = old.start(args);
    assertThat(command.exit()).as(command.output()).isEqualTo(exit);
    return command.output();
  }

  @Test
  void itsClientWorksWithTodaysServer() throws Exception {
    Path home = folder.resolve("alice");
    try (Rig rig = new Rig(folder);
        FaultyProxy proxy = new FaultyProxy(rig.server.address())) {
      runOld(
          0,
          "pair",
          "--home",
          home,
          rig.server.invite("alice", Duration.ofHours(1)).via(proxy.address()).toLine());

      // The first file is cut and starts again. The second attempt is then cancelled.
      proxy.plan.add(new FaultyProxy.Fault(true, SIZE / 2, FaultyProxy.CUT));
      proxy.plan.add(
          new FaultyProxy.Fault(
              true,
              SIZE * 3 / 2,
              (buffer, index) -> {
                assertThatCode(() -> cancelTheSecondFile(rig)).doesNotThrowAnyException();
                return true;
              }));
      assertThat(runOld(1, "send", "--home", home, "--wait", "1m", file, file))
          .contains("Delivered file", "cancelled the transfer", "Refused and set aside");
      assertThat(rig.events(Event.Resumed.class)).isEmpty();
      assertThat(Rig.content(rig.mailbox, rig.inbox().get(0))).isEqualTo(bytes);
      assertThat(rig.mailbox.partials().list()).isEmpty();

      Queued reply = rig.mailbox.outbox().queueFile(rig.peer("alice"), file, progress -> {});
      runOld(0, "receive", "--home", home, "--export", folder.resolve("out"));
      assertThat(folder.resolve("out/file")).hasBinaryContent(bytes);
      Path saved =
          Files.writeString(
              folder.resolve("receipt"), rig.mailbox.receipts().find(reply.id()).toText());
      assertThat(runOld(0, "receipt", "--check", saved, "--content", file))
          .contains("Valid receipt");
    }
  }

  private static void cancelTheSecondFile(Rig rig) throws Exception {
    Rig.await(
        "the second file is arriving",
        () -> rig.inbox().size() == 1 && rig.mailbox.partials().list().size() == 1);
    PartialMessage second = rig.mailbox.partials().list().get(0);
    assertThat(rig.mailbox.partials().cancel(second.sender(), second.id())).isTrue();
  }

  @Test
  void itsServerWorksWithTodaysClient() throws Exception {
    Path home = folder.resolve("server");
    old.server(home);
    try (FaultyProxy proxy = new FaultyProxy(Processes.addressOf(home))) {
      Client alice = new Client(Mailbox.openOrCreate(folder.resolve("alice")));
      alice.pair(
          Invitation.parse(trefoil("invite", "--home", home).ok()).via(proxy.address()), "alice");
      try (Channel channel =
          new Tls(alice.mailbox().identity()).connect(proxy.address(), Duration.ofMinutes(1))) {
        assertThat(channel.version()).isEqualTo(ProtocolVersion.ONE);
      }

      proxy.plan.add(new FaultyProxy.Fault(true, SIZE / 2, FaultyProxy.CUT));
      alice.mailbox().outbox().queueFile(alice.server(), file, progress -> {});
      assertThat(alice.deliver(Duration.ofMinutes(1), QUIET).stillQueued()).isEmpty();
      assertThat(alice.mailbox().receipts().list().get(0).covers(new ByteArrayInputStream(bytes)))
          .isTrue();

      runOld(1, "send", "--home", home, "--wait", "0", file);
      proxy.plan.add(new FaultyProxy.Fault(false, SIZE / 2, FaultyProxy.CUT));
      assertThatIOException().isThrownBy(() -> alice.receive(QUIET));
      assertThat(alice.mailbox().partials().list()).isEmpty();
      assertThat(Rig.content(alice.mailbox(), alice.receive(QUIET).get(0))).isEqualTo(bytes);

      // Today's command must leave a list of peers that the running server can read.
      trefoil("peers", "--home", home, "--revoke", "alice").ok();
      assertRefused(Refusal.Reason.REVOKED, "revoked", () -> alice.receive(QUIET));
    }
  }
}
