package dev.trefoil.system.windows;

import static dev.trefoil.system.windows.Seat.eventually;
import static dev.trefoil.system.windows.Seat.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.messaging.study.StudyStage;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JTable;
import javax.swing.JTextArea;
import javax.swing.JToolTip;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.fixture.JTextComponentFixture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Both windows of the demo, over a real socket. */
class ConversationWindowsTest {
  private static final String ARABIC = "مرحبا بالعالم";
  private static final String EMOJI = "Locked 🔐 and happy 😀";

  @RegisterExtension final Pair pair = new Pair();
  private Seat client;
  private Seat server;

  @BeforeEach
  void sitDown() {
    client = pair.client;
    server = pair.server;
  }

  @Test
  void englishArabicAndEmojiGoBothWays() {
    server.expect("Status", "client is connected");
    JTextComponentFixture box =
        new JTextComponentFixture(client.robot(), client.find(JTextArea.class, "Message"));
    box.click().enterText("hi").pressAndReleaseKeys(KeyEvent.VK_ENTER);
    server.expect("Plaintext", "hi");
    server.press("Details");

    for (String text : List.of(ARABIC, EMOJI)) {
      eventually(() -> box.requireEmpty());
      client.fill("Message", text).press("Send");
      server.select("Messages", "client", text, "Verified").expect("Plaintext", text);
      server.expect("Verdict", "Signature verified");
      assertThat(server.texts("Ciphertext"))
          .anyMatch(shown -> shown.length() > 100 && !shown.contains(text));
      client.select("Messages", text, "Receipted").expect("Verdict", "receipt is verified");

      server.fill("Message", "↩ " + text).press("Send to client");
      client.select("Messages", "server", "↩ " + text, "Verified").expect("Plaintext", "↩ " + text);
      server.select("Messages", "↩ " + text, "Receipted");
    }

    server.select("Messages", ARABIC, "Verified").expect("Plaintext", ARABIC);
    JTextArea shown = server.find(JTextArea.class, "Plaintext");
    eventually(
        () -> {
          double first = read(() -> shown.modelToView2D(0).getX());
          assertThat(first).isGreaterThan(read(shown::getWidth) * 0.9);
          assertThat(read(() -> shown.modelToView2D(5).getX())).isLessThan(first);
        });
  }

  @Test
  void markupStaysText() throws IOException {
    String markup = "<html><h1>big</h1>";
    pair.demo
        .server()
        .mailbox()
        .home()
        .peers()
        .rename(pair.demo.client().mailbox().home().fingerprint(), markup);
    client.fill("Message", markup).press("Send");
    server.select("Messages", markup + "|" + markup).expect("Plaintext", markup);

    JTable table = server.find(JTable.class, "Messages");
    assertThat(
            read(
                () ->
                    htmlOf((JComponent) table.prepareRenderer(table.getCellRenderer(0, 1), 0, 1))))
        .isNull();
    server.tab("Peers").select("Peers", markup).expect(markup, markup);
    assertThat(server.all(JLabel.class, null)).allMatch(label -> read(() -> htmlOf(label)) == null);
    JToolTip tip = read(table::createToolTip);
    GuiActionRunner.execute(() -> tip.setTipText(markup));
    assertThat(read(() -> htmlOf(tip))).isNull();
  }

  private static Object htmlOf(JComponent component) {
    return component.getClientProperty(javax.swing.plaf.basic.BasicHTML.propertyKey);
  }

  @Test
  void aStudyShowsEveryStepAndBothSidesAgree() {
    server.tab("Study");
    client
        .tab("Study")
        .choose("Curve", "dik384")
        .choose("Projection", "jacobian")
        .choose("Method", "ladder");
    client.press("Generate keys").expectNotice("throwaway keys");
    server.expect(null, "client: dik384, sequential, jacobian, ladder");
    List<String> secret = values(client, "Shared secret");
    assertThat(secret).singleElement().asString().matches("[0-9a-f]{96}");
    eventually(() -> assertThat(values(server, "Shared secret")).isEqualTo(secret));

    client
        .fill("Study message", ARABIC + " 🔐")
        .press("Encrypt, sign and send")
        .expectNotice("verified, decrypted");
    server.expect("Plaintext", ARABIC + " 🔐");
    assertThat(values(client, "Shared secret")).isEqualTo(secret);
    assertThat(values(client, "Point 1")).hasSize(1);
    for (String value : List.of("Block 1 C1", "Block 1 C2", "Signature")) {
      assertThat(values(client, value)).hasSize(1).isEqualTo(values(server, value));
    }
    for (StudyStage stage : StudyStage.TIMED) {
      assertThat(client.texts("Time of " + stage))
          .singleElement()
          .asString()
          .matches("[0-9.]+ m?s");
    }
    server.tab("Messages").select("Messages", ARABIC).expect("Verdict", "study mode");
  }

  /** Returns the results that follow the equations, which differ between the sides. */
  private static List<String> values(Seat seat, String name) {
    return seat.all(JTextArea.class, name).stream()
        .map(area -> read(area::getText).replaceFirst("(?s).*=\\s", ""))
        .toList();
  }

  @Test
  void lanesSayWhatTheyCannotRunAndWarmUpOnBothSides() {
    server.tab("Study");
    client.tab("Study").choose("Engine", "lanes").choose("Projection", "affine");
    client.expect("Obstacle", "Choose homogeneous, lopez-dahab or jacobian");
    client
        .choose("Projection", "homogeneous")
        .fill("Study message", "four at once")
        .press("Encrypt, sign and send")
        .expectNotice("without the warm-ups");
    server.expect("Plaintext", "four at once");
    assertThat(client.texts("Time of client-warm-up")).hasSize(1);
    assertThat(server.texts("Time of server-warm-up")).hasSize(1);
  }

  @Test
  void thePapersCaseShowsAnEstimateAndCanBeCancelled() {
    client.tab("Study").press("Run the paper's case");
    client.expect(null, "(threads)");
    client.expect("Estimate", " left");
    client.press("Cancel").expectNotice("Cancelled");

    client
        .choose("Schedule", "three-level")
        .choose("Engine", "tuned")
        .fill("Study message", "still here")
        .press("Encrypt, sign and send");
    server.expect("Plaintext", "still here");
  }

  @Test
  void messagesWaitWhileTheServerIsStopped() {
    server.press("Stop").expect("Status", "Stopped");
    client.expect("Status", "Trying again");
    client
        .press("Disconnect")
        .fill("Message", "later")
        .press("Send")
        .select("Messages", "later", "Queued");

    server.press("Start").expect("Status", "nobody is connected");
    client.press("Connect").select("Messages", "later", "Receipted");
    server.expect("Plaintext", "later");
  }
}
