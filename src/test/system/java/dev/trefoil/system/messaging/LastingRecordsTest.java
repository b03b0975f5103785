package dev.trefoil.system.messaging;

import static dev.trefoil.system.messaging.Invocation.trefoil;
import static dev.trefoil.system.messaging.Rig.QUIET;
import static dev.trefoil.system.messaging.Rig.assertRefused;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonObject;
import dev.trefoil.messaging.client.Client;
import dev.trefoil.messaging.mailbox.Activity;
import dev.trefoil.messaging.mailbox.InboxEntry;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.records.FormatException;
import dev.trefoil.messaging.records.Refusal;
import dev.trefoil.messaging.transfer.Event;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Sent texts, Activity, visits, receipts in words, forwarding and the password. */
class LastingRecordsTest {
  @TempDir Path folder;
  private Path server;
  private Path home;
  private Rig rig;
  private Client alice;

  @BeforeEach
  void pair() throws IOException {
    server = folder.resolve("server");
    home = folder.resolve("alice");
    rig = new Rig(folder);
    alice = rig.paired("alice");
  }

  @AfterEach
  void stop() throws IOException {
    rig.close();
  }

  @Test
  void aSentTextIsKeptWholeAndSealedUntilItIsDeleted() throws IOException {
    String text = "confidential " + "x".repeat(1000);
    String id = alice.sendText(text, QUIET).summary().id();
    assertThat(trefoil("receipt", "--home", home).ok()).contains("confidential");
    assertThat(trefoil("receipt", "--home", home, "--show", id).ok().strip()).isEqualTo(text);
    for (Path file : Rig.filesIn(home)) {
      assertThat(Files.readString(file, ISO_8859_1)).doesNotContain("confidential");
    }
    trefoil("receipt", "--home", home, "--delete", id).ok();
    alice.mailbox().outbox().discard(alice.mailbox().outbox().queueText(alice.server(), "no"));
    assertThat(trefoil("receipt", "--home", home, "--json").rows()).isEmpty();
    assertThat(Rig.filesIn(home)).noneMatch(file -> file.getFileName().toString().length() == 32);
  }

  @Test
  void aDamagedTextIsReportedAndLeavesItsReceipt() throws IOException {
    for (DamagedHomeTest.Harm harm : DamagedHomeTest.Harm.values()) {
      String id = alice.sendText("text", QUIET).summary().id();
      Path file = home.resolve("sent/" + alice.server().fingerprint() + "/" + id);
      harm.strike(file);
      trefoil("receipt", "--home", home).fails(1, file.toString(), "receipt --discard");
      trefoil("receipt", "--home", home, "--discard", id).ok();
      assertThat(trefoil("receipt", "--home", home).ok()).contains(id.substring(0, 8));
    }
  }

  @Test
  void aCheckNamesBothSidesAndNoticesChangedWords() throws IOException {
    Path saved = folder.resolve("receipt");
    trefoil("receipt", "--home", home, alice.sendText("hi", QUIET).summary().id(), "-o", saved)
        .ok();
    assertThat(trefoil("receipt", "--home", server, "--check", saved).ok())
        .containsPattern("Sender: .*\\(your peer alice\\)")
        .containsPattern("Recipient: .*\\(you\\)");
    Files.writeString(saved, Files.readString(saved).replace(" 2 bytes", " 9 bytes"));
    trefoil("receipt", "--check", saved).fails(1, "were changed", "2 bytes");
  }

  @Test
  void activityAndTheTimesOfPeersOutlastTheServerAndStrangersAreOnlyCounted() throws Exception {
    alice.sendText("hello", QUIET);
    rig.mailbox.outbox().queueText(rig.peer("alice"), "too late");
    assertThat(trefoil("peers", "--home", server, "--revoke", "alice").err())
        .contains("1 queued message");
    assertThat(trefoil("outbox", "--home", server).ok()).contains("undeliverable");
    assertRefused(Refusal.Reason.REVOKED, "revoked", () -> alice.receive(QUIET));
    for (int i = 0; i < 20; i++) {
      try (Socket stranger = new Socket("127.0.0.1", rig.server.address().port())) {
        stranger.getOutputStream().write(Rig.noise(100 + i));
      }
    }
    Rig.await("all are refused", () -> rig.events(Event.Refused.class).size() >= 21);
    rig.close();

    List<Activity.Line> lines = Mailbox.openOrCreate(server).activity().lines();
    assertThat(lines)
        .anyMatch(line -> line.text().matches("alice .* sent .*"))
        .anyMatch(line -> line.bad() && line.text().matches("refused alice .*revoked.*"))
        .hasSizeLessThan(15);
    assertThat(
            lines.stream()
                .filter(line -> line.text().contains("a stranger"))
                .mapToLong(Activity.Line::count)
                .sum())
        .isEqualTo(20);
    JsonObject peer = trefoil("peers", "--home", server, "--json").rows().get(0);
    for (String time : List.of("lastVisit", "revokedAt")) {
      assertThat(Instant.parse(peer.get(time).getAsString()))
          .isAfterOrEqualTo(rig.peer("alice").pairedAt());
    }
  }

  @Test
  void aForwardedFileIsTheServersOwnMessageAndADamagedOneIsNotQueued() throws IOException {
    Client bob = rig.paired("bob");
    byte[] bytes = Rig.noise(300_000);
    alice.sendFile(Files.write(folder.resolve("plan.pdf"), bytes), QUIET);
    InboxEntry entry = rig.inbox().get(0);
    rig.mailbox.forward(entry, rig.peer("bob"), progress -> {});
    InboxEntry got = bob.receive(QUIET).get(0);
    assertThat(got.title()).isEqualTo("plan.pdf");
    assertThat(got.sender()).isEqualTo(rig.mailbox.home().fingerprint());
    assertThat(Rig.content(bob.mailbox(), got)).isEqualTo(bytes);

    Path stored = server.resolve("inbox/" + entry.sender() + "/" + entry.id());
    byte[] changed = Files.readAllBytes(stored);
    changed[250_000] ^= 1;
    Files.write(stored, changed);
    assertThatThrownBy(() -> rig.mailbox.forward(entry, rig.peer("bob"), progress -> {}))
        .isInstanceOf(FormatException.class);
    assertThat(rig.mailbox.outbox().list()).isEmpty();
  }

  @Test
  void aPasswordIsAddedChangedAndRemovedUnderARunningServer() throws IOException {
    Path first = Files.writeString(folder.resolve("first"), "one\r\n");
    Path second = Files.writeString(folder.resolve("second"), "two");
    Invocation added = trefoil("password", "--home", server, "--new-password-file", first);
    added.ok();
    assertThat(added.err()).contains("older copy");
    alice.sendText("still served", QUIET);
    trefoil("inbox", "--home", server).fails(2, "needs a password");
    trefoil("password", "--home", server, "--password-file", first, "--new-password-file", second)
        .ok();
    trefoil("password", "--home", server, "--password-file", first, "--remove").fails(2, "wrong");
    trefoil("password", "--home", server, "--password-file", second, "--remove").ok();
    assertThat(trefoil("inbox", "--home", server, "--show").ok()).contains("still served");
  }
}
