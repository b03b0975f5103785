package dev.trefoil.system.windows;

import static dev.trefoil.system.windows.Seat.eventually;
import static dev.trefoil.system.windows.Seat.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.gui.shell.HomeOpener;
import dev.trefoil.messaging.client.Client;
import dev.trefoil.messaging.home.Home;
import dev.trefoil.messaging.mailbox.InboxEntry;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.mailbox.Queued;
import dev.trefoil.messaging.records.RecordKind;
import dev.trefoil.messaging.records.RecordWriter;
import dev.trefoil.messaging.transfer.Channel;
import dev.trefoil.messaging.transfer.Tls;
import java.awt.Window;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import javax.swing.JDialog;
import javax.swing.JOptionPane;
import javax.swing.JPasswordField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Forwarding, what lasts, cut transfers and passwords, through the windows. */
class DailyUseWindowsTest {
  @RegisterExtension final Pair pair = new Pair();
  @TempDir Path folder;

  private Client bob() throws IOException {
    Client bob = new Client(Mailbox.openOrCreate(folder.resolve("bob")));
    bob.pair(pair.demo.server().invite(), "bob");
    return bob;
  }

  @Test
  void aTextIsForwardedAndOutlastsItsWindowUntilItIsDeleted() throws IOException {
    Client bob = bob();
    String text = "minutes " + "and more ".repeat(50) + "the end";
    pair.client.fill("Message", text).press("Send").select("Messages", "minutes", "Receipted");
    pair.server.select("Messages", "minutes").press("Forward…").answer("Forward");
    pair.server.expectNotice("Queued 1 message for bob");
    InboxEntry got = bob.receive(event -> {}).get(0);
    assertThat(bob.mailbox().inbox().text(got)).isEqualTo(text);

    bob.sendText(text, event -> {});
    Seat later = pair.desk.client(new Client(Mailbox.openOrCreate(folder.resolve("bob"))));
    assertThat(read(later.shell().frame()::getTitle)).endsWith(folder.resolve("bob").toString());
    later.select("Messages", "minutes", "Receipted").expect("Plaintext", "the end");
    assertThat(later.texts("SHA-256")).isEmpty();
    later.press("Details").expect("SHA-256", got.summary().sha256());
    later.press("Delete").answer("Delete").expectNotice("Deleted 1 message");
    eventually(
        () -> assertThat(later.rows("Messages")).singleElement().asString().contains("Verified"));
    assertThat(bob.mailbox().receipts().list()).isEmpty();
  }

  @Test
  void stoppingWarnsOfAnUploadWhichIsThenCancelledAndRevokingWarnsOfMail() throws IOException {
    Seat server = pair.server;
    Client bob = bob();
    Path file = Files.write(folder.resolve("film.mkv"), new byte[3_000_000]);
    Queued queued = bob.mailbox().outbox().queueFile(bob.server(), file, progress -> {});
    try (Channel channel =
            new Tls(bob.mailbox().identity())
                .connect(pair.demo.server().address(), Duration.ofMinutes(3));
        InputStream body = bob.mailbox().outbox().body(queued, 0)) {
      channel.send(new RecordWriter(RecordKind.HELLO));
      channel.receive(RecordKind.WELCOME);
      channel.send(
          new RecordWriter(RecordKind.OFFER)
              .bytes(queued.manifest().toEnvelope(channel.peer()))
              .number(queued.bodyBytes()));
      channel.receive(RecordKind.PROCEED);
      eventually(
          () -> {
            channel.send(new RecordWriter(RecordKind.DATA).bytes(body.readNBytes(2000)));
            assertThat(server.rows("Messages")).anyMatch(row -> row.endsWith("Arriving"));
          });
      server.press("Stop").expect(null, "cuts 1 running transfer");
      server.answer("Stop").expect("Status", "Stopped");
    }
    server.select("Messages", "film.mkv", "Partial").press("Cancel transfer").answer("Drop it");
    server.expectNotice("Cancelled 1 transfer");
    server.press("Start").expect("Status", "Listening");
    assertThat(bob.deliver(Duration.ZERO, event -> {}).stillQueued().get(0).refusal().orElseThrow())
        .contains("cancelled");

    server.choose("To", "bob").fill("Message", "goodbye").press("Send to bob");
    server.select("Messages", "goodbye", "Queued");
    server.tab("Peers").select("Peers", "bob", "Last visit").press("Revoke…");
    server.expect(null, "1 queued message for them");
    server.answer("Revoke").expect("History", "revoked");
    server.tab("Messages").select("Messages", "goodbye", "Undeliverable");
    server.tab("Activity").select("Activity", "Stopped");
  }

  @Test
  void aPasswordIsOfferedAtFirstLaunchAndCanBeChangedAndRemoved() throws Exception {
    Path home = folder.resolve("new");
    FutureTask<Optional<Mailbox>> launch =
        new FutureTask<>(() -> HomeOpener.unlock(home, Optional.empty()));
    new Thread(launch).start();
    eventually(() -> assertThat(read(() -> answerTheWelcome("one"))).isTrue());
    Seat seat = pair.desk.client(new Client(launch.get().orElseThrow()));
    assertThat(Home.open(home).needsPassword()).isTrue();

    seat.menu("File", "Password…").expect(null, "older copy");
    seat.fill("Present password", "one").fill("New password", "two").answer("Change");
    seat.expect("Problem", "differ");
    seat.fill("New password again", "two").answer("Change").expectNotice("is set");
    seat.menu("File", "Password…").fill("Present password", "one").answer("Change");
    seat.answer("Remove").expectNotice("wrong");
    seat.menu("File", "Password…").fill("Present password", "two").answer("Change");
    seat.answer("Remove").expectNotice("is removed");
    assertThat(Home.open(home).needsPassword()).isFalse();
  }

  private static boolean answerTheWelcome(String password) {
    for (Window window : Stream.of(Window.getWindows()).filter(Window::isShowing).toList()) {
      if (window instanceof JDialog dialog && dialog.getTitle().startsWith("Welcome")) {
        Seat.inside(dialog)
            .filter(JPasswordField.class::isInstance)
            .forEach(field -> ((JPasswordField) field).setText(password));
        ((JOptionPane) dialog.getContentPane().getComponent(0)).setValue("Start");
        return true;
      }
    }
    return false;
  }
}
