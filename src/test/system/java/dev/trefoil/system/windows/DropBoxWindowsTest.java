package dev.trefoil.system.windows;

import static dev.trefoil.system.windows.Seat.eventually;
import static dev.trefoil.system.windows.Seat.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.gui.shell.WindowPlacement;
import dev.trefoil.messaging.client.Client;
import dev.trefoil.messaging.mailbox.InboxEntry;
import dev.trefoil.messaging.mailbox.Mailbox;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JScrollBar;
import javax.swing.JSplitPane;
import javax.swing.JTabbedPane;
import javax.swing.JTable;
import javax.swing.JTextArea;
import javax.swing.JViewport;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Files, receipts and peers, through both windows. */
class DropBoxWindowsTest {
  @RegisterExtension final Pair pair = new Pair();
  @TempDir Path folder;

  @Test
  void aDroppedFileIsFoundSavedReceiptedAndDeleted() throws IOException {
    Seat client = pair.client;
    Seat server = pair.server;
    byte[] content = new byte[300_000];
    new Random(1).nextBytes(content);
    Path report = Files.write(folder.resolve("report.pdf"), content);
    Path notes = Files.writeString(folder.resolve("notes.txt"), "notes");
    client.find(JButton.class, "Send files…");
    Path photos = Files.createDirectory(folder.resolve("photos"));
    for (int i = 0; i < 5; i++) {
      Files.createSymbolicLink(photos.resolve("link" + i), notes);
    }
    client.drop(client.find(JTextArea.class, "Message"), report, photos, notes).answer("Send");
    client.expectNotice("Left out of the zip: photos/link");
    client.expectNotice("and 2 more");
    server.select("Messages", "photos.zip", "Verified");
    server.select("Messages", "notes.txt", "Verified");

    server.fill("Search", "REPORT client");
    eventually(
        () ->
            assertThat(server.rows("Messages"))
                .singleElement()
                .asString()
                .contains("report.pdf|300.0 kB"));
    server.select("Messages", "report.pdf").press("Save…").chooseFile(folder).expectNotice("Saved");
    assertThat(folder.resolve("report (2).pdf")).hasBinaryContent(content);

    Path receipt = folder.resolve("receipt.txt");
    client
        .select("Messages", "report.pdf", "Receipted")
        .press("Save receipt…")
        .chooseFile(receipt)
        .expectNotice("Saved");
    Files.writeString(
        receipt,
        "As promised:\r\n" + Files.readString(receipt).replace("\n", "\r\n"),
        StandardCharsets.UTF_16);
    client
        .menu("Tools", "Check a receipt")
        .fill("Receipt", receipt.toString())
        .fill("Content", report.toString());
    client.press("Check").expect("Outcome", "Valid receipt, for exactly that content");
    client.expect("Detail", "Sent by you");
    client.expect("Detail", "Sent to your peer server");
    client.fill("Content", notes.toString()).press("Check").expect("Outcome", "Other content");

    server.press("Delete").answer("Delete").expect(null, "Nothing matches");
    assertThat(pair.demo.server().mailbox().inbox().list())
        .extracting(InboxEntry::title)
        .containsExactly("photos.zip", "notes.txt");
  }

  @Test
  void aLargeFileShowsItsSpeedAndCanBeCancelled() throws IOException {
    Path large = folder.resolve("large.bin");
    try (RandomAccessFile sparse = new RandomAccessFile(large.toFile(), "rw")) {
      sparse.setLength(8_000_000_000L);
    }
    pair.client.press("Send files…").chooseFile(large);
    pair.client.expect("Estimate", "B/s");
    pair.client.expect("Estimate", "of 8.0 GB");
    pair.client.press("Cancel").expectNotice("Cancelled");
    assertThat(pair.demo.client().mailbox().outbox().list()).isEmpty();
    assertThat(pair.demo.server().mailbox().inbox().list()).isEmpty();
  }

  @Test
  void aNewClientIsInvitedComparedRenamedAndRevoked() throws IOException {
    Seat server = pair.server;
    server.tab("Peers").press("Invite…").fill("Name", "Lab").answer("Invite");
    JTextArea line = server.find(JTextArea.class, "Invitation");
    String invitation = read(line::getText);
    assertThat(read(server.front()::getHeight)).isLessThan(400);
    server.answer("Close").select("Peers", "Lab", "Invited");

    Client lab = new Client(Mailbox.openOrCreate(folder.resolve("lab")));
    Seat guest = pair.desk.client(lab);
    guest
        .press("Pair with a server…")
        .fill("Invitation", invitation.substring(0, 60))
        .answer("Pair");
    guest.expect("Problem", "copy the whole line");
    guest
        .fill("Invitation", "Here you are: " + invitation)
        .answer("Pair")
        .expect("Status", "Connected");

    server.select("Peers", "Lab", "Connected");
    server
        .fill("Compare", lab.mailbox().home().fingerprint().grouped())
        .expect("Comparison", "The same");
    server
        .fill("Compare", pair.demo.client().mailbox().home().fingerprint().hex())
        .expect("Comparison", "Different");
    server.press("Rename…").fill("Name", "Bench").answer("Rename").select("Peers", "Bench");

    server
        .tab("Messages")
        .choose("To", "Bench")
        .fill("Message", "only for you")
        .press("Send to Bench");
    guest.expect("Plaintext", "only for you");
    assertThat(pair.demo.client().mailbox().inbox().list()).isEmpty();

    server.tab("Peers").press("Revoke…").answer("Revoke").select("Peers", "Bench", "Revoked");
    guest.expectNotice("revoked");
    server.tab("Activity").select("Activity", "refused", "revoked");
    String again = pair.demo.server().invite().toLine();
    guest
        .menu("File", "Pair with a server…")
        .fill("Invitation", again)
        .answer("Pair")
        .expect("Status", "Connected");
    pair.client
        .fill("Message", "life goes on")
        .press("Send")
        .select("Messages", "life goes on", "Receipted");
  }

  @Test
  void everyControlHasANameAndFitsASmallScreen() {
    pair.client.fill("Message", "hello").press("Send").select("Messages", "Receipted");
    pair.server.select("Messages", "hello");
    for (Seat seat : List.of(pair.client, pair.server)) {
      JFrame frame = seat.shell().frame();
      Dimension half = WindowPlacement.LEFT.within(new Rectangle(1366, 728)).getSize();
      GuiActionRunner.execute(() -> frame.setSize(half));
      JTabbedPane tabs = seat.find(JTabbedPane.class, "Tabs");
      for (int i = 0; i < read(tabs::getTabCount); i++) {
        int index = i;
        GuiActionRunner.execute(() -> tabs.setSelectedIndex(index));
        eventually(
            () ->
                assertThat(
                        read(
                            () ->
                                Seat.inside(frame.getContentPane())
                                    .flatMap(DropBoxWindowsTest::faults)
                                    .toList()))
                    .isEmpty());
      }
    }
    theListKeepsItsShare(pair.client);
  }

  private static void theListKeepsItsShare(Seat seat) {
    JSplitPane split = seat.tab("Messages").find(JSplitPane.class, null);
    JFrame frame = seat.shell().frame();
    for (int height : new int[] {1000, 600}) {
      GuiActionRunner.execute(() -> frame.setSize(frame.getWidth(), height));
      seat.menu("View", "Switch light and dark");
      eventually(
          () ->
              assertThat(
                      read(() -> (double) split.getTopComponent().getHeight() / split.getHeight()))
                  .isBetween(0.45, 0.65));
    }
  }

  private static Stream<String> faults(Component part) {
    boolean control =
        part instanceof AbstractButton
            || part instanceof JComboBox
            || part instanceof JTable
            || part instanceof JTextComponent;
    boolean inner = part.getParent() instanceof JComboBox || part.getParent() instanceof JScrollBar;
    if (!control || inner || !part.isShowing() || !part.isFocusable()) {
      return Stream.of();
    }
    String name = part.getAccessibleContext().getAccessibleName();
    if (name == null || name.isBlank()) {
      return Stream.of("unnamed " + part);
    }
    boolean scrolls = SwingUtilities.getAncestorOfClass(JViewport.class, part) != null;
    // A list with explanations answers getSize() with its width when open, so take the bounds.
    boolean whole =
        ((JComponent) part).getVisibleRect().getSize().equals(part.getBounds().getSize());
    boolean squeezed =
        part instanceof AbstractButton && part.getWidth() < part.getPreferredSize().width;
    return scrolls || (whole && !squeezed) ? Stream.of() : Stream.of("clipped " + name);
  }
}
