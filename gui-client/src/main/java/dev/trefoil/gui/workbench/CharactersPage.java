package dev.trefoil.gui.workbench;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import dev.trefoil.gui.shell.CurveList;
import dev.trefoil.gui.shell.Exporter;
import dev.trefoil.gui.shell.Shell;
import dev.trefoil.gui.widget.Command;
import dev.trefoil.gui.widget.Facts;
import dev.trefoil.gui.widget.Prose;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.gui.widget.Wording;
import dev.trefoil.lab.workbench.Abbreviations;
import dev.trefoil.lab.workbench.CiphertextTiles;
import dev.trefoil.lab.workbench.ThreeCiphertexts;
import dev.trefoil.support.Curves;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;

/** The paper's character table and single mask, beside fresh masks and our blocks. */
final class CharactersPage {
  private static final String HINT = "Click a character to see its entry in the table.";

  private final JPanel page = Ui.page("[][][0:0,grow,fill][][]");
  private final Controls controls = new Controls(this::encrypt);
  private final CurveList curve;
  private final JTextField text;
  private final Exporter exporter;
  private final Picture tiles = new Picture("Ciphertexts");
  private final JLabel entry = Ui.named(Ui.label(HINT, "small muted"), "Entry");
  private final JPanel facts = Ui.panel("insets 0", "[0:0,grow,fill]", "");
  private final PageJobs jobs;
  private Optional<CiphertextTiles> shown = Optional.empty();

  CharactersPage(Shell shell, Exporter exporter) {
    this.exporter = exporter;
    curve = controls.curve(shell);
    curve.set(Curves.parse("dik256k1"));
    text = controls.text("Text", 0, "Mississippi mud pie, please, at seven");
    jobs = new PageJobs(shell, this::blank);
    controls.button(new Command("New key", this::encrypt).button());
    page.add(jobs.withProblem(controls.view()));
    page.add(
        new Prose(
            "One text, encrypted three ways to one throwaway key. Each tile is a point of"
                + " ciphertext, and coloured tiles are points that repeat.",
            "muted"));
    page.add(Ui.card(tiles.view()));
    page.add(entry);
    page.add(facts);
    tiles.onSpot(i -> entry.setText(i < 0 ? HINT : shown.map(t -> t.explain(i)).orElse(HINT)));
    encrypt();
  }

  private void encrypt() {
    EllipticCurve on = curve.get();
    String typed = text.getText();
    jobs.run("Encrypting", progress -> ThreeCiphertexts.of(on, typed, progress), this::display);
  }

  private void display(ThreeCiphertexts comparison) {
    blank();
    CiphertextTiles drawn = new CiphertextTiles(comparison);
    shown = Optional.of(drawn);
    exporter.offer("characters", drawn::sheet);
    tiles.display((width, height) -> drawn.draw(width));
    List<Point> fresh = comparison.underFreshMasks();
    facts.add(
        new Facts()
            .text(
                "Paper",
                "A point from a table for each character, all under one mask: "
                    + ThreeCiphertexts.repeats(comparison.underOneMask())
                    + comparison.omissions())
            .text(
                "Fresh masks",
                "The same table, with a new mask for each character: "
                    + ThreeCiphertexts.repeats(fresh)
                    + (Set.copyOf(fresh).size() < fresh.size()
                        ? ". Among few points, some meet by chance."
                        : ""))
            .text(
                "Ours",
                comparison.blocks().isEmpty()
                    ? "This field is too small to hold a byte by Koblitz's method."
                    : "Any bytes in blocks, by Koblitz's method, with a new mask for each: "
                        + ThreeCiphertexts.repeats(comparison.blocks()))
            .secret("Key and mask", comparison.secrets())
            .secret(
                "Paper's, read without the key",
                Abbreviations.brief(Wording.line(comparison.leak()), 200))
            .view());
    facts.revalidate();
  }

  private void blank() {
    shown = Optional.empty();
    exporter.withdraw();
    tiles.clear();
    entry.setText(HINT);
    facts.removeAll();
    page.repaint();
  }

  JComponent view() {
    return page;
  }
}
