package dev.trefoil.system.windows;

import static dev.trefoil.system.windows.Seat.eventually;
import static dev.trefoil.system.windows.Seat.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.gui.client.ClientWindow;
import dev.trefoil.gui.server.ServerWindow;
import dev.trefoil.gui.shell.WindowPlacement;
import dev.trefoil.gui.workbench.Picture;
import dev.trefoil.messaging.server.Demo;
import dev.trefoil.messaging.study.PaperComparison;
import dev.trefoil.messaging.study.StudyStage;
import dev.trefoil.support.figures.Mark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.swing.JComboBox;
import javax.swing.JEditorPane;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JTabbedPane;
import javax.swing.event.HyperlinkEvent;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual's lesson, followed from the demo's start page. */
class LessonWindowsTest {
  @TempDir Path folder;
  private Desk desk;
  private Demo demo;
  private Seat client;
  private Seat server;

  @BeforeEach
  void open() throws IOException {
    desk = new Desk();
    demo = Demo.start();
    ServerWindow window = read(() -> ServerWindow.of(demo));
    server = desk.open(WindowPlacement.RIGHT, window::shell);
    ClientWindow.DemoServer beside =
        new ClientWindow.DemoServer(window::showMessages, window::showStudy);
    client =
        desk.open(WindowPlacement.LEFT, () -> ClientWindow.ofDemo(demo.client(), beside).shell());
    client.expect("Status", "Connected to 127.0.0.1");
  }

  @AfterEach
  void close() throws IOException {
    try (Demo running = demo) {
      if (desk != null) {
        desk.close();
      }
    }
  }

  private String chosen(String name) {
    JComboBox<?> list = client.find(JComboBox.class, name);
    return read(() -> String.valueOf(list.getSelectedItem()));
  }

  private Path export(Seat seat, String name) {
    Path file = folder.resolve(name);
    seat.press("Export…").chooseFile(file).expectNotice("Saved " + file);
    return file;
  }

  private String page() {
    JEditorPane page = client.find(JEditorPane.class, "Page");
    return read(() -> page.getDocument().getText(0, page.getDocument().getLength()));
  }

  private void follow(String link) {
    JEditorPane page = client.find(JEditorPane.class, "Page");
    GuiActionRunner.execute(
        () ->
            page.fireHyperlinkUpdate(
                new HyperlinkEvent(page, HyperlinkEvent.EventType.ACTIVATED, null, link)));
  }

  @Test
  void theStartPageLeadsToAMessageAndTheManual() {
    server.tab("Peers");
    client.press("Send a message").fill("Message", "first").press("Send");
    server.expect("Plaintext", "first");

    client.tab("Start").press("Read the lesson");
    assertThat(page()).contains("A first lesson").doesNotContain("**", "|---");
    JEditorPane text = client.find(JEditorPane.class, "Page");
    eventually(() -> assertThat(read(text::getVisibleRect).contains(0, 0, 400, 400)).isTrue());
    follow("../research/alkhatib.md#the-break-even");
    assertThat(page()).contains("The break-even");
    follow("nowhere.md");
    client.expect("Problem", "nowhere.md is no page of the manual");
    client.press("Back");
    assertThat(page()).contains("A first lesson");
    client.press("Contents");
    assertThat(page()).contains("Getting started");

    server.menu("Help", "Manual").expect("Page", "The desktop client and server");
  }

  @Test
  void thePapersCaseIsOneViewAndLeavesTheUsersChoices() throws IOException {
    client.tab("Study").choose("Engine", "workers").choose("Method", "ladder");
    client.tab("Start").press("Run the paper's case").expect("Conclusion", "lanes were");
    server.expect(null, "client: dik256k1, threads, homogeneous, naf");
    server.expect("Plaintext", PaperComparison.SAMPLE_TEXT);
    client.expect("Cause", "Starting and joining a thread takes");
    client.expect("Note", "The paper starts 16 threads");
    Picture chart = client.find(Picture.class, "Engines");
    eventually(() -> assertThat(read(() -> chart.drawing().spots())).hasSize(4));
    List<String> names =
        client.all(JLabel.class, null).stream()
            .map(label -> read(() -> "" + label.getAccessibleContext().getAccessibleName()))
            .toList();
    String data = Files.readString(export(client, "case.csv"));
    for (String engine : List.of("sequential", "threads", "workers", "lanes")) {
      assertThat(names)
          .filteredOn(name -> name.matches(".*, " + engine + ": [0-9.]+ m?s"))
          .hasSize(StudyStage.TIMED.size() + 1);
      assertThat(data).containsPattern(engine + ",Total,both,\\d+");
    }

    client.press("Steps").expect(null, "dik256k1, threads, homogeneous, naf");
    assertThat(client.texts("Time of encrypt")).hasSize(4);
    assertThat(List.of(chosen("Engine"), chosen("Method"))).containsExactly("workers", "ladder");
    client.press("The paper's case").press("See the schedule").expect("Summary", "4, 4, 3, 3");
    client.choose("Curve", "toy2011").tab("Start").press("See the schedule");
    client.expect("Summary", "4-PM");
    assertThat(chosen("Curve")).isEqualTo("toy103");
  }

  /** {@code ToyStudyTest} checks these numbers against a student's arithmetic. */
  @Test
  void theLessonsNumbersAreOnTheScreenAndCanBeTakenAway() throws IOException {
    client.press("Check it by hand").expectNotice("verified, decrypted");
    server.expect("Plaintext", "Hi");
    client.expect("Block 1 C2", "C₂ = M + kQ = (67, 18) + 2·(38, 56) = (67, 18) + (55, 6)");
    String shown = String.join("\n", client.texts(null)) + String.join("\n", server.texts(null));
    Path lesson = Path.of(System.getProperty("trefoil.root"), "docs/guide/lesson.md");
    List<String[]> rows =
        Files.readAllLines(lesson).stream()
            .filter(line -> line.matches("\\|.*\\d\\) \\|"))
            .map(line -> line.split(" *\\| *", -1))
            .toList();
    assertThat(rows)
        .hasSize(8)
        .allSatisfy(row -> assertThat(shown).containsIgnoringWhitespaces(row[3]));

    assertThat(export(client, "steps.svg")).content().contains("<svg", "C₁ = kG = 2·(4, 11)");
    assertThat(ImageIO.read(export(client, "steps.png").toFile()).getHeight()).isGreaterThan(400);
    assertThat(export(server, "steps.csv"))
        .content()
        .contains("Decrypt,server,Point 1", "(67, 18)");
  }

  @Test
  void aTextbooksCurveTravelsWithChosenNumbers() {
    server.tab("Study");
    client.tab("Study").choose("Curve", "Your own").fill("Your curve", "weierstrass:17,2,2,5,1");
    client.answer("Use it").expect("Explanation", "G = (5, 1) of order n = 19");
    client.choose("Engine", "lanes").expect("Obstacle", "compiled for dik256k1");
    client.choose("Engine", "workers").expect("Explanation", "threads that stay alive");
    client.fill("Server's e", "19").fill("Study message", "é").press("Encrypt, sign and send");
    client.expectNotice("e must be from 1 to n − 1, which on own mod 17 is 18");

    // By chords and tangents, 10G = (7, 11), and 30G = 11G = (13, 10).
    client.fill("Client's d", "3").fill("Server's e", "10").press("Encrypt, sign and send");
    server.expect("Plaintext", "é");
    server.expect("Public key", "Q = eG = 10·(5, 1) = (7, 11)");
    client.expect("Shared point", "S = dQ = 3·(7, 11) = (13, 10)");

    for (String name : List.of("Engine", "Projection", "Method", "Schedule")) {
      JComboBox<?> list = client.all(JComboBox.class, name).get(0);
      assertThat(read(() -> openItems(list))).isNotEmpty().allMatch(s -> s.matches("\\S+ .{20,}"));
    }
  }

  @Test
  void theSmallestWindowKeepsRacesAxisAndTheTimelinesLabelsApart() {
    JFrame frame = client.shell().frame();
    GuiActionRunner.execute(() -> frame.setSize(frame.getMinimumSize()));
    client.press("See the schedule").choose("Engine", "threads").press("Timeline");
    eventually(
        () -> {
          List<Mark.Text> labels = labels("Timeline", "thread \\d+");
          assertThat(labels).hasSizeGreaterThan(2);
          for (int i = 1; i < labels.size(); i++) {
            assertThat(labels.get(i).at().y() - labels.get(i - 1).at().y()).isGreaterThan(15);
          }
        });

    JTabbedPane pages = client.find(JTabbedPane.class, "Workbench pages");
    GuiActionRunner.execute(() -> pages.setSelectedIndex(pages.indexOfTab("Race")));
    client.choose("Curve", "toy103").choose("Time for each", "200 ms").press("Race");
    client.expect("Product", "gives");
    Picture chart = client.find(Picture.class, "Race chart");
    eventually(
        () ->
            assertThat(labels("Race chart", "time for one.*"))
                .singleElement()
                .matches(axis -> axis.at().y() < read(chart::getVisibleRect).getMaxY()));
  }

  private List<Mark.Text> labels(String name, String pattern) {
    Picture picture = client.find(Picture.class, name);
    return read(() -> List.copyOf(picture.drawing().marks())).stream()
        .filter(mark -> mark instanceof Mark.Text text && text.text().matches(pattern))
        .map(Mark.Text.class::cast)
        .toList();
  }

  /** Returns what a screen reader says of each item of an open list. */
  private static <T> List<String> openItems(JComboBox<T> list) {
    return IntStream.range(0, list.getItemCount())
        .mapToObj(
            i ->
                list.getRenderer()
                    .getListCellRendererComponent(new JList<>(), list.getItemAt(i), i, false, false)
                    .getAccessibleContext()
                    .getAccessibleName())
        .toList();
  }
}
