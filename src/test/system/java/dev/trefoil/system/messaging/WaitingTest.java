package dev.trefoil.system.messaging;

import static dev.trefoil.system.messaging.Invocation.trefoil;
import static dev.trefoil.system.messaging.Rig.QUIET;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.cli.Main;
import dev.trefoil.cli.frame.Terminal;
import dev.trefoil.internal.io.Disk;
import dev.trefoil.internal.io.StagedFile;
import dev.trefoil.messaging.client.Client;
import dev.trefoil.messaging.client.Delivery;
import dev.trefoil.messaging.client.WaitLimit;
import dev.trefoil.messaging.home.LockFile;
import dev.trefoil.messaging.home.Store;
import dev.trefoil.messaging.mailbox.InboxEntry;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.mailbox.Outbox;
import dev.trefoil.messaging.records.Address;
import dev.trefoil.messaging.transfer.Event;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Commands that wait, fail halfway, or run beside each other. */
class WaitingTest {
  @TempDir Path folder;
  private Rig rig;
  private Client alice;
  private String home;

  @BeforeEach
  void pair() throws IOException {
    rig = new Rig(folder);
    alice = rig.paired("alice");
    home = "--home=" + folder.resolve("alice");
  }

  @AfterEach
  void stop() throws IOException {
    rig.close();
  }

  /** The message names the limit that applied, so no clock is needed to tell. */
  @Test
  void aSilentServerGetsTheWaitAndOneAttempt() throws Exception {
    try (ServerSocket door = new ServerSocket(0, 5, InetAddress.getLoopbackAddress())) {
      alice
          .mailbox()
          .home()
          .peers()
          .pinServer(
              alice.server().identity(),
              new Address(door.getInetAddress().getHostAddress(), door.getLocalPort()));
      Invocation send = trefoil("send", home, "--wait", "1s", "--text", "hello");
      send.fails(1, "took longer than 3.0 s", "Still queued: text");
      assertThat(send.err()).doesNotContain("trying again");
    }
  }

  @Test
  void aServerThatStopsReadingIsWaitedForOnlyWhileItPings() throws Exception {
    Path file = Files.write(folder.resolve("big"), new byte[30_000_000]);
    alice.mailbox().outbox().queueFile(alice.server(), file, progress -> {});
    Client hasty = new Client(alice.mailbox(), Duration.ofMillis(2500));
    try (FaultyProxy proxy = new FaultyProxy(rig.server.address())) {
      alice.moveTo(proxy.address());
      proxy.plan.add(new FaultyProxy.Fault(true, 100_000, FaultyProxy.delay(4000)));
      assertThat(hasty.deliver(Duration.ZERO, QUIET).failure()).isEmpty();
    }
  }

  @Test
  void behindAnotherSenderNewMessagesGoAndTheQueueWaitsAloudForItsTime() throws Exception {
    alice.mailbox().outbox().queueText(alice.server(), "older");
    try (LockFile other =
        LockFile.tryLock(folder.resolve("alice/outbox.lock"), Duration.ZERO).orElseThrow()) {
      Invocation send = trefoil("send", home, "--text", "new");
      assertThat(send.ok()).hasLineCount(1);
      assertThat(send.err()).contains("also holds 1 older message");
      List<Event> heard = new ArrayList<>();
      Delivery behind =
          alice.deliver(Optional.empty(), new WaitLimit(Duration.ZERO, Duration.ZERO), heard::add);
      assertThat(behind.failure().orElseThrow()).hasMessageContaining("another program is sending");
      assertThat(heard).containsExactly(new Event.AwaitingTurn());
    }
    Invocation send = trefoil("send", home, "--text", "newest");
    assertThat(send.ok()).hasLineCount(1).contains("6 B");
    assertThat(send.err()).contains("Also sent, from the outbox: text (5 B");
  }

  @ParameterizedTest
  @ValueSource(strings = {"alice", "server"})
  void aSendThatFailsHalfwayLeavesNothingAndNobodyElseSendsItsMessages(String side)
      throws Exception {
    Path a = Files.writeString(folder.resolve("a.txt"), "a");
    List<Invocation> meanwhile = new ArrayList<>();
    InputStream failing =
        new InputStream() {
          @Override
          public int read() throws IOException {
            meanwhile.add(trefoil("send", home, "--text", "other"));
            meanwhile.add(trefoil("receive", home));
            throw new IOException("the pipe broke");
          }
        };
    Invocation.run(failing, Disk.SYSTEM, "send", "--home", folder.resolve(side), a, "-")
        .fails(2, "the pipe broke", "Nothing was queued");
    assertThat(meanwhile.get(0).ok()).hasLineCount(1);
    assertThat(meanwhile).noneMatch(run -> (run.out() + run.err()).contains("a.txt"));
    assertThat(trefoil("outbox", "--home", folder.resolve(side), "--json").rows()).isEmpty();
    assertThat(rig.inbox()).map(InboxEntry::title).containsExactly("other");
  }

  @Test
  void whatAnotherProcessIsWorkingOnIsLeftAloneUntilThatEnds() throws Exception {
    Path a = Files.writeString(folder.resolve("a.txt"), "a");
    Outbox outbox = alice.mailbox().outbox();
    Path drafts = folder.resolve("alice/tmp");
    try (Processes processes = new Processes(folder)) {
      Processes.Running send = processes.start("send", home, a, "-");
      Rig.await(
          "it reads its input", () -> outbox.list().size() == 1 && !Store.names(drafts).isEmpty());
      trefoil("send", home, "--wait", "0").fails(1, "another program is sending");
      assertThat(drafts).isNotEmptyDirectory();
      send.process().toHandle().destroy();
      send.exit();
      assertThat(send.output()).contains("Still queued: a.txt");
    }
    assertThat(trefoil("send", home).ok()).contains("Delivered a.txt");
    assertThat(drafts).isEmptyDirectory();
  }

  /** A second copy of the classes is another program with the same process id, as in containers. */
  @Test
  void aDraftIsNotJudgedByItsProcessId() throws Exception {
    List<URL> classPath = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
      classPath.add(Path.of(entry).toUri().toURL());
    }
    Store store = rig.mailbox.home().store();
    try (StagedFile upload = store.stage(folder.resolve("server/upload"));
        URLClassLoader other =
            new URLClassLoader(
                classPath.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      other
          .loadClass(Mailbox.class.getName())
          .getMethod("openOrCreate", Path.class)
          .invoke(null, store.root());
      assertThat(upload.draft()).exists();
    }
  }

  @Test
  void aWatchWhoseThreadDiesFails() throws IOException {
    rig.mailbox.outbox().queueText(rig.peer("alice"), "reply");
    OutputStream fatal =
        new OutputStream() {
          private boolean struck;

          @Override
          public void write(int b) {
            if (!struck) {
              struck = true;
              throw new OutOfMemoryError("planted");
            }
          }
        };
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal terminal = Terminal.of(InputStream.nullInputStream(), fatal, err);
    assertThat(Main.run(terminal, "receive", home, "--watch")).isEqualTo(1);
    assertThat(err.toString(UTF_8)).contains("the watch stopped", "planted");
  }
}
