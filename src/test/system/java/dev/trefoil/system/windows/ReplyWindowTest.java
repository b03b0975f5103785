package dev.trefoil.system.windows;

import static dev.trefoil.system.windows.Seat.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.messaging.client.Client;
import dev.trefoil.messaging.home.Peers;
import dev.trefoil.messaging.mailbox.InboxEntry;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.server.Demo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.swing.JButton;
import javax.swing.JTable;
import org.assertj.swing.fixture.JTableFixture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The server's window with several peers: whom a reply goes to, and what damage looks like. */
class ReplyWindowTest {
  @TempDir Path folder;
  private Desk desk;
  private Demo demo;
  private Seat server;
  private Client alice;
  private Client bob;

  @BeforeEach
  void open() throws IOException {
    desk = new Desk();
    demo = Demo.start();
    alice = paired("alice");
    bob = paired("bob");
    server = desk.server(demo);
  }

  private Client paired(String name) throws IOException {
    Client client = new Client(Mailbox.openOrCreate(folder.resolve(name)));
    client.pair(demo.server().invite(), name);
    return client;
  }

  @AfterEach
  void close() throws IOException {
    try (Demo running = demo) {
      if (desk != null) {
        desk.close();
      }
    }
  }

  private void write(Client from, String text) throws IOException {
    from.sendText(text, event -> {});
    eventually(() -> assertThat(server.rows("Messages")).anyMatch(row -> row.contains(text)));
  }

  private void click(String text) {
    JTableFixture table = new JTableFixture(server.robot(), server.find(JTable.class, "Messages"));
    table.cell(text).click();
    server.expect("Plaintext", text);
  }

  /** Sends the draft with the button that names this peer, and requires that it went there. */
  private void sendTo(String name, Client peer, String text) throws IOException {
    server.press("Send to " + name);
    eventually(() -> assertThat(server.texts("Message")).contains(""));
    assertThat(peer.receive(event -> {})).map(InboxEntry::title).containsExactly(text);
    eventually(
        () ->
            assertThat(server.rows("Messages"))
                .anyMatch(row -> row.contains(text) && row.contains("Receipted")));
  }

  @Test
  void aReplyGoesToThePeerWhoseMessageIsShown() throws IOException {
    write(alice, "from alice");
    click("from alice");
    server.fill("Message", "for alice");
    sendTo("alice", alice, "for alice");
    click("for alice");
    write(bob, "from bob");
    server.expect("Plaintext", "from bob");
    click("from bob");
    server.fill("Message", "for bob");
    sendTo("bob", bob, "for bob");

    // A choice from the list outlasts an arrival, and a click on the selected row ends it.
    click("for bob");
    server.choose("To", "alice").expect("Caution", "This goes to alice");
    write(bob, "bob again");
    server.expect("Caution", "This goes to alice");
    click("for bob");
    server.fill("Message", "for bob again");
    sendTo("bob", bob, "for bob again");
  }

  @Test
  void aDraftKeepsItsRecipientOrHasNone() throws IOException {
    write(alice, "from alice");
    server.fill("Message", "secret");
    write(bob, "from bob");
    server.expect("Plaintext", "from alice");
    click("from bob");
    server.fill("Message", "for alice").expect("Caution", "This goes to alice");
    sendTo("alice", alice, "for alice");

    server.fill("Message", "for bob");
    server.find(JButton.class, "Send to bob");
    Peers peers = demo.server().mailbox().home().peers();
    peers.revoke(peers.find("bob").fingerprint());
    peers.revoke(peers.find("client").fingerprint());
    server.menu("Message", "Refresh").press("Send").expectNotice("Choose whom");
    assertThat(demo.server().mailbox().outbox().list()).isEmpty();
  }

  @Test
  void aDamagedMessageIsListedAsSuchAndCanBeDeletedEvenWithoutThePeers() throws IOException {
    write(alice, "lost");
    write(bob, "sound");
    Mailbox mailbox = demo.server().mailbox();
    InboxEntry lost = mailbox.inbox().list().get(0);
    Files.delete(mailbox.home().folder().resolve("inbox/" + lost.sender() + "/" + lost.id()));
    server
        .menu("Message", "Refresh")
        .select("Messages", "alice", "lost", "Damaged")
        .expect("Problem", "is missing");
    Files.delete(mailbox.home().folder().resolve("peers"));
    server.menu("Message", "Refresh").expectNotice("peers is missing");
    server.press("Delete").answer("Delete").expect("Plaintext", "sound");
    assertThat(server.rows("Messages")).hasSize(1);
  }
}
