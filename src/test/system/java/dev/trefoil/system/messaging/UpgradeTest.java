package dev.trefoil.system.messaging;

import static dev.trefoil.system.messaging.Invocation.trefoil;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.messaging.home.Home;
import dev.trefoil.messaging.home.LockFile;
import dev.trefoil.messaging.mailbox.InboxEntry;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.records.RecordKind;
import dev.trefoil.messaging.records.RecordReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Homes that release 0.1.0 wrote, on their way to today's form. */
class UpgradeTest {
  private static final Path HOMES =
      Path.of(System.getProperty("trefoil.root"), "src/test/fixtures/0.1.0/homes");
  private static final char[] NONE = {};

  @TempDir Path folder;

  private Path old(String name) throws IOException {
    return Rig.copy(HOMES.resolve(name), folder.resolve("home"));
  }

  private static int version(Path file) throws IOException {
    return Files.readAllBytes(file)[3];
  }

  /** Returns all that a home holds, having required that nothing is damaged. */
  private static List<Object> contents(Home home) throws IOException {
    Mailbox mailbox = Mailbox.unlock(home, NONE);
    List<Object> all = new ArrayList<>(home.peers().list());
    all.add(home.serverStatus());
    for (InboxEntry entry : mailbox.inbox().list()) {
      all.add(List.of(entry, new String(Rig.content(mailbox, entry), UTF_8)));
    }
    mailbox.outbox().list().forEach(queued -> all.add(List.of(queued.summary(), queued.refusal())));
    mailbox.receipts().list().forEach(receipt -> all.add(receipt.toText()));
    assertThat(mailbox.inbox().damagedTombstones()).isEmpty();
    assertThat(
            List.of(
                mailbox.inbox().survey(), mailbox.outbox().survey(), mailbox.receipts().survey()))
        .allMatch(survey -> survey.damaged().isEmpty());
    return all;
  }

  /** Returns the files under the four folders of messages, without notes. */
  private static List<Path> messageFiles(Path root) throws IOException {
    return Rig.filesIn(root).stream()
        .map(root::relativize)
        .filter(file -> file.toString().matches("[a-z]+.[0-9a-f]{64}.[0-9a-f]{32}"))
        .toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"plain/server", "plain/client"})
  void aPowerCutAfterAnyStepLeavesAHomeThatOpensWholeAndFinishes(String name) throws IOException {
    Path home = old(name);
    VolatileDisk full = new VolatileDisk();
    full.leaveRoom(0);
    Home asItWas = Home.openOrCreate(home, NONE, "P-256", full);
    assertThat(asItWas.upgradeObstacle().orElseThrow()).contains("No space");
    List<Object> before = contents(asItWas);
    assertThat(version(home.resolve("identity"))).isEqualTo(1);

    VolatileDisk disk = new VolatileDisk();
    disk.adopt(home);
    Home.openOrCreate(home, NONE, "P-256", disk);
    Set<Integer> versions = new HashSet<>();
    for (VolatileDisk.Image image : disk.images()) {
      Path after = Files.createTempDirectory(folder, "after");
      image.restore(home, after);
      versions.add(version(after.resolve("identity")));
      Home reopened = Home.open(after);
      assertThat(List.of(version(after.resolve("identity")), version(after.resolve("peers"))))
          .containsOnly(2);
      assertThat(messageFiles(after.resolve("register"))).hasSameElementsAs(messageFiles(home));
      assertThat(contents(reopened)).isEqualTo(before);
    }
    assertThat(versions).containsOnly(1, 2);
  }

  @Test
  void itNeedsNoPasswordAndRewritesNoMessage() throws IOException {
    Path home = old("password/client");
    trefoil("status", "--home", home).ok();
    assertThat(Rig.filesIn(home))
        .filteredOn(file -> file.toString().matches(".*(identity|peers|refused)"))
        .map(UpgradeTest::version)
        .containsExactly(2, 2, 2);
    for (Path file : messageFiles(home)) {
      assertThat(home.resolve(file))
          .hasSameBinaryContentAs(HOMES.resolve("password/client").resolve(file));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"server.lock", "outbox.lock"})
  void itWaitsForAnOlderProgramToEndAndMeanwhileWritesWhatThatReads(String lockName)
      throws IOException {
    Path home = old("plain/server");
    Path draft =
        Files.createFile(
            Files.createDirectory(home.resolve("tmp"))
                .resolve("999999999-00000000-0000000000000000"));
    try (LockFile running = LockFile.tryLock(home.resolve(lockName), Duration.ZERO).orElseThrow()) {
      assertThat(trefoil("status", "--home", home).err()).contains("not yet upgraded");
      trefoil("peers", "--home", home, "--revoke", "alice").ok();
      trefoil("inbox", "--home", home, "--verify").ok();
      assertThat(RecordReader.of(Files.readAllBytes(home.resolve("peers"))).kind())
          .isEqualTo(RecordKind.ROSTER);
      assertThat(draft).exists();
    }
    trefoil("inbox", "--home", home, "--verify").ok();
    assertThat(draft).doesNotExist();
    assertThat(version(home.resolve("peers"))).isEqualTo(2);
    assertThat(Home.open(home).peers().find("alice").revoked()).isTrue();
  }

  @Test
  void earlierLossesAreNotMadeToLookSound() throws IOException {
    Path home = old("plain/server");
    Path message = Rig.filesIn(home.resolve("inbox")).get(0);
    Files.delete(message);
    Files.delete(home.resolve("peers"));
    trefoil("inbox", "--home", home).fails(1, message + " is missing", "peers is missing");

    Files.copy(HOMES.resolve("plain/server/peers"), home.resolve("peers"));
    trefoil("inbox", "--home", home, "--delete", message.getFileName()).ok();
    assertThat(trefoil("inbox", "--home", home, "--json").rows()).hasSize(2);
    assertThat(version(home.resolve("peers"))).as("after restoring an old backup").isEqualTo(2);
  }
}
