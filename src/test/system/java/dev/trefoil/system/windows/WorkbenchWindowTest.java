package dev.trefoil.system.windows;

import static dev.trefoil.system.windows.Seat.eventually;
import static dev.trefoil.system.windows.Seat.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.gui.workbench.Picture;
import dev.trefoil.lab.workbench.formulas.ExampleFormula;
import dev.trefoil.messaging.client.Client;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.server.Demo;
import dev.trefoil.support.figures.Area;
import dev.trefoil.support.figures.Drawing;
import java.awt.Rectangle;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.swing.JComboBox;
import javax.swing.JTabbedPane;
import javax.swing.JTextArea;
import org.assertj.swing.core.KeyPressInfo;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.fixture.JTextComponentFixture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The workbench in the window of a client that has no server. The points are PARI/GP's. */
class WorkbenchWindowTest {
  @TempDir Path folder;
  private Desk desk;
  private Seat user;

  @BeforeEach
  void open() throws IOException {
    desk = new Desk();
    user = desk.client(new Client(Mailbox.openOrCreate(folder.resolve("home")))).tab("Workbench");
  }

  @AfterEach
  void close() {
    if (desk != null) {
      desk.close();
    }
  }

  private Seat page(String title) {
    return page(user, title);
  }

  private static Seat page(Seat seat, String title) {
    JTabbedPane pages = seat.find(JTabbedPane.class, "Workbench pages");
    GuiActionRunner.execute(() -> pages.setSelectedIndex(pages.indexOfTab(title)));
    return seat;
  }

  private String chosen(String name) {
    JComboBox<?> list = user.all(JComboBox.class, name).get(0);
    return read(() -> String.valueOf(list.getSelectedItem()));
  }

  private Seat ownCurve(String text) {
    return user.choose("Curve", "Your own").fill("Your curve", text).answer("Use it");
  }

  private String export(String name) throws IOException {
    Path file = folder.resolve(name);
    user.press("Export…").chooseFile(file).expectNotice("Saved " + file);
    return Files.readString(file);
  }

  private List<Drawing.Spot> spots(String name) {
    Picture picture = user.find(Picture.class, name);
    return read(() -> List.copyOf(picture.drawing().spots()));
  }

  private void expectTip(String name, String start) {
    eventually(() -> assertThat(spots(name)).anyMatch(spot -> spot.tip().startsWith(start)));
  }

  /** Clicks with the real pointer, on the part of a picture whose tool tip starts so. */
  private void click(String name, String tip) {
    expectTip(name, tip);
    user.robot().waitForIdle();
    Drawing.Spot spot =
        spots(name).stream().filter(each -> each.tip().startsWith(tip)).findFirst().orElseThrow();
    click(user.find(Picture.class, name), spot.area());
  }

  private void click(Picture picture, Area area) {
    Rectangle at = read(() -> picture.pixels(area));
    user.robot().click(picture, new java.awt.Point((int) at.getCenterX(), (int) at.getCenterY()));
  }

  @Test
  void twoClicksAddTwoPoints() throws IOException {
    user.expect("Equation", "y² = x³ + 9(x + 1)²");
    user.choose("Curve", "toy103").expect("Field title", "Modulo 103: 97 points");
    user.expect("Equation", "y² = x³ + 27(x + 1)²");
    click("Field plot", "(4, 11)");
    user.expect("Field sum", "Click Q");
    click("Field plot", "(99, 30)");
    user.expect("Field sum", "P + Q = (6, 71)");

    Picture reals = user.find(Picture.class, "Real plot");
    click(reals, new Area(100, 100, 0, 0));
    user.expect("Real sum", "Click Q");
    click(reals, new Area(260, 100, 0, 0));
    user.expect("Real sum", "P + Q = (");
    user.press("Double P").expect("Field sum", "2P = (82, 32)");
    user.expect("Real sum", "The tangent");

    user.fill("Prime p", "91").expect("Problem", "composite");
    assertThat(chosen("Curve")).isEqualTo("as typed");
    assertThat(spots("Field plot")).isEmpty();
    user.expect("Real title", "two pieces");
    user.choose("Form", "Weierstrass").fill("a", "1").fill("b", "1").fill("Prime p", "23");
    user.expect("Field title", "Modulo 23: 28 points");
    user.expect("Real title", "one piece");
    assertThat(export("points.csv")).contains("field,,3,10", "reals,P,");

    ownCurve("weierstrass:17,2,2,5,1").expect("Field title", "Modulo 17: 19 points");
    user.choose("Curve", "P-256").expect("Field title", "400 of the points");
    user.expect("Problem", "Over the reals, only");
  }

  @Test
  void aMultiplicationIsSteppedThroughInEveryMethod() throws IOException {
    page("Digits").expect("Position", "Digit 1 of 8");
    user.press("Next").press("Next").expect("Result", "3G = ");
    user.press("Back").expect("Result", "2G = (82, 32)");
    click("Digits", "2·44G");
    user.expect("Result", "87G = (101, 88)");

    for (String method : List.of("ltr", "rtl", "ladder", "double-base")) {
      List<String> before = user.rows("Steps");
      user.choose("Method", method);
      eventually(() -> assertThat(user.rows("Steps")).isNotEqualTo(before));
      user.select("Steps", "= 87G").expect("Result", "87G = (101, 88)");
    }
    user.fill("Scalar k", "twelve").expect("Problem", "whole number");
    user.fill("Scalar k", "2").expect("Position", "Digit 1 of 2");
    user.press("Play").expect("Result", "2G = (82, 32)");

    // Paar and Pelzl's curve, whose 9G is (7, 6).
    ownCurve("weierstrass:17,2,2,5,1").choose("Method", "ltr").fill("Scalar k", "9");
    user.select("Steps", "= 9G").expect("Result", "9G = (7, 6)");
    assertThat(export("nine.CSV")).contains("8G + G = 9G\",9,7,6,");
    page("Schedule").choose("Curve", "own mod 17").fill("P (×G)", "1");
    user.expect("Outcome", "P = (5, 1) gives (6, 3), which is 2P");
  }

  @Test
  void aScheduleShowsValuesAndThreadsAndIsExported() throws IOException {
    page("Schedule").expect("Summary", "(4, 4, 3, 3)");
    user.expect("Outcome", "P = (99, 30) gives (101, 15), which is 2P");
    user.press("Timeline");
    expectTip("Timeline", "M14 on thread ");
    user.press("Diagram");
    Picture diagram = user.find(Picture.class, "Diagram");
    Callable<Boolean> allShows =
        () ->
            diagram.drawing().spots().stream()
                .allMatch(spot -> diagram.getVisibleRect().contains(diagram.pixels(spot.area())));
    eventually(() -> assertThat(read(allShows)).isTrue());
    user.press("Zoom in").press("Zoom in");
    eventually(() -> assertThat(read(allShows)).isFalse());
    user.press("Fit to the window");
    eventually(() -> assertThat(read(allShows)).isTrue());
    click("Diagram", "XX = X1² = ");
    user.expect("Value", "XX = X1² = ");
    assertThat(spots("Diagram")).anyMatch(spot -> spot.tip().matches("Y3 = .* = \\d+"));
    user.press("Back");
    eventually(
        () -> assertThat(spots("Diagram")).noneMatch(s -> s.tip().matches("Y3 = .* = \\d+")));

    user.choose("Multipliers", "2").expect("Summary", "7 multiplication levels");
    user.choose("Engine", "sequential").press("Timeline");
    expectTip("Timeline", "M14 on caller");

    Path svg = folder.resolve("two & more.svg");
    user.press("Export…").chooseFile(folder.resolve("two & more")).expectNotice("Saved " + svg);
    assertThat(Files.readString(svg)).contains("doubling, 2 multipliers", ">M14<", ">caller<");
    Path png = folder.resolve("two.png");
    user.press("Export…").chooseFile(png).expectNotice("Saved " + png);
    BufferedImage image = ImageIO.read(png.toFile());
    int width = image.getWidth();
    assertThat(Files.readString(svg))
        .contains("<svg xmlns='http://www.w3.org/2000/svg' width='" + width / 2);
    assertThat(
            IntStream.of(image.getRGB(0, 0, width, 800, null, 0, width))
                .anyMatch(rgb -> rgb == 0xff4655d6))
        .as("a product's outline")
        .isTrue();
    user.press("Export…")
        .press("With its title")
        .chooseFile(folder.resolve("plain.svg"))
        .expectNotice("plain.svg");
    assertThat(Files.readString(folder.resolve("plain.svg")))
        .contains(">M14<")
        .doesNotContain("-PM)</text>");

    user.choose("Multipliers", "default").choose("Formula", "Ed25519 addition");
    user.expect("Summary", "8 products");
    user.expect("Outcome", "which is P + Q");
    assertThat(chosen("Curve")).isEqualTo("Curve25519");
    user.choose("Formula", "X25519").expect("Outcome", "which are u(2P) and u(P + Q)");
  }

  @Test
  void thePapersDoublingIsRefutedAndThenMended() throws IOException {
    page("Formula").press("Check").expect("Verdict", "Wrong");
    user.expect("That is", "not on the curve");
    user.expect("But 2P is", "(82, 71)");

    assertThat(chosen("Formula")).isEqualTo("The paper's equations 1 to 3");
    assertThat(export("wrong.csv")).contains("Verdict,Wrong");

    user.fill("Formula text", "w = X1\nX3 = <html><b>w").press("Check").expect("Problem", "Line 2");
    assertThat(user.texts("Verdict")).isEmpty();
    assertThat(chosen("Formula")).isEqualTo("Your own, not saved");

    Path file = folder.resolve("mended.txt");
    Files.writeString(
        file, ExampleFormula.ALL.get(1).text().replace("\n", "\r\n"), StandardCharsets.UTF_16);
    user.press("Open…").chooseFile(file).expect("Formula text", "12*a*YZ^2");
    new JTextComponentFixture(user.robot(), user.find(JTextArea.class, "Formula text"))
        .pressAndReleaseKey(
            KeyPressInfo.keyCode(KeyEvent.VK_ENTER).modifiers(InputEvent.CTRL_MASK));
    user.expect("Verdict", "Right in all");
    user.expect("4 multipliers", "3 levels (4, 4, 4)");
    user.expect("threads", "built-in");
    user.press("Show schedule").expect("Summary", "12 products");
    user.expect("Outcome", "which is 2P");
  }

  /** The curve is from trefoil lab generate --bits 24. Its points were added up in Python. */
  @Test
  void everyPageTakesAGeneratedCurveAndExportsItsPicture() throws IOException {
    ownCurve(
        """
        | Parameter | Value                   |
        | --------- | ----------------------- |
        | curve     | y^2 = x^3 + 3a(x + 1)^2 |
        | p         | 0xd913cb                |
        | a         | 0xa31e8c                |
        | Gx        | 13                      |
        | Gy        | 0x2777a2                |
        | n         | 0xd91413                |
        | h         | 1                       |
        """);
    user.expect("Equation", "y² = x³ + 32070564(x + 1)²");
    user.expect("Field title", "400 of the points");
    expectPictures("curve", "400 of the points");
    page("Digits").choose("Curve", "own 24-bit");
    eventually(() -> assertThat(user.rows("Steps")).anyMatch(row -> row.contains("(13, 2586530)")));
    user.select("Steps", "= 87G").expect("Result", "87G = (3457693, 11584948)");
    expectPictures("digits", "(3457693, 11584948)");
    page("Schedule").choose("Curve", "own 24-bit");
    user.expect("Outcome", "P = (2423859, 7935665) gives (12797255, 8147155), which is 2P");
    page("Formula").choose("Curve", "own 24-bit").press("Check");
    user.expect("Score", "Random points of own 24-bit: 0 of 64 right");
    expectPictures("formula", "Wrong");
    page("Race").choose("Curve", "own 24-bit").choose("Time for each", "200 ms");
    user.fill("Scalar k", "5").press("Race").expect("Product", "gives (12797255, 8147155)");
    expectPictures("race", ">workers<");
    page("Characters").choose("Curve", "own 24-bit").fill("Text", "noon");
    user.expect("Paper", "4 points, 2 repeats");
    expectPictures("characters", "on own 24-bit");
  }

  private void expectPictures(String name, String words) throws IOException {
    assertThat(export(name + ".svg")).contains(words);
    Path png = folder.resolve(name + ".png");
    user.press("Export…").chooseFile(png).expectNotice("Saved " + png);
    BufferedImage image = ImageIO.read(png.toFile());
    int width = image.getWidth();
    assertThat(
            IntStream.of(image.getRGB(0, 0, width, image.getHeight(), null, 0, width))
                .distinct()
                .count())
        .as("colours in " + name)
        .isGreaterThan(10);
  }

  @Test
  void aSavedFormulaOutlivesTheDemo() throws IOException {
    Path file = folder.resolve("mine.txt");
    try (Demo demo = Demo.start()) {
      Seat student = desk.client(demo.client()).tab("Workbench");
      page(student, "Formula").choose("Formula", "Weierstrass doubling");
      student.fill("Formula text", "# mine\n" + ExampleFormula.ALL.get(6).text());
      student.press("Save…").chooseFile(folder.resolve("mine")).expectNotice("Saved " + file);
      GuiActionRunner.execute(student.shell()::close);
      student.shell().awaitClosed();
    }
    page("Formula").press("Open…").chooseFile(file).expect("Formula text", "# mine");
    assertThat(List.of(chosen("Formula"), chosen("Curve"), chosen("Projection")))
        .containsExactly("mine.txt", "toy2011", "jacobian");
    user.press("Check").expect("Score", "Every point of toy2011: 4,052 of 4,052 right");
  }

  @Test
  void aPapersExperimentGivesItsChartsAndVerdicts() throws IOException {
    page("Papers").choose("Paper", "Ravikumar").press("Run");
    user.expect("Finding", "make a product 9.6 times as fast: 1.17×");
    assertThat(user.texts("Verdict")).containsExactly("fails", "fails", "holds", "holds");
    expectTip("Paper's chart", "affine, 8 bits: 3,979,236");
    Picture chart = user.find(Picture.class, "Paper's chart");
    eventually(() -> assertThat(read(chart::getVisibleRect).height).isGreaterThan(200));
    user.choose("Figure", "Figure 4");
    expectTip("Paper's chart", "(3, 10)");
    assertThat(export("points.svg")).contains(">Figure 4: the points");
    user.choose("Paper", "Padma").expect("Claim", "beats repeated addition");
    assertThat(user.texts("Verdict")).isEmpty();
  }

  @Test
  void theEnginesRaceAndCanBeCancelled() throws IOException {
    page("Race").choose("Curve", "toy103").choose("Time for each", "5 s").fill("Scalar k", "5");
    user.press("Race").press("Cancel").expectNotice("Cancelled");
    assertThat(user.texts("Product")).containsExactly("");

    user.choose("Time for each", "200 ms").press("Race").expect("Product", "gives (101, 15)");
    assertThat(user.rows("Results"))
        .allMatch(row -> row.endsWith("Same point"))
        .map(row -> row.substring(0, row.indexOf('|')))
        .containsExactly("sequential", "tuned", "workers", "threads");
    user.expect("Without lanes", "compiled for dik256k1");
    assertThat(export("race.csv")).containsPattern("workers,,\\d");
  }

  @Test
  void equalCharactersShowThrough() throws IOException {
    String text = "<html><b>noon";
    page("Characters").fill("Text", text).expect("Paper", "13 points, 4 repeats");
    user.expect("Fresh masks", "13 points, 0 repeats");
    user.expect("Ours", "1 point, 0 repeats");
    user.expect("Paper's, read without the key", text);
    click("Ciphertexts", "h is entry");
    user.expect("Entry", "h is entry 104 of the table");
    user.choose("Curve", "toy103").expect("Ours", "too small");
    assertThat(export("tiles.csv")).contains("h,104,72,");
  }
}
