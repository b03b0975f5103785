package dev.trefoil.gui.shell;

import dev.trefoil.gui.widget.Command;
import dev.trefoil.gui.widget.Glyph;
import dev.trefoil.gui.widget.Prose;
import dev.trefoil.gui.widget.Tone;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.gui.widget.Wording;
import java.awt.Insets;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.Timer;

/** The line at the foot of a window that tells how the last thing ended. */
public final class Notices {
  private static final int FADE_MILLIS = 8000;
  private static final int MAX_LENGTH = 600;

  private final JPanel panel =
      Ui.panel("insets 0 20 10 16, gapx 8", "[][0:0,grow,fill][]", "[top]");
  private final JLabel icon = new JLabel();
  private final Prose text = Prose.value("Notice", "", "plain");
  private final Timer fade = new Timer(FADE_MILLIS, event -> clear());

  Notices() {
    JButton dismiss =
        Ui.named(new Command("", this::clear).tip("Dismiss").quietButton(), "Dismiss");
    dismiss.setIcon(Glyph.CLOSE.icon(Tone.MUTED));
    dismiss.setMargin(new Insets(0, 0, 0, 0));
    panel.add(icon, "gaptop 1");
    panel.add(text);
    panel.add(dismiss);
    panel.setVisible(false);
  }

  /** Reports a success, for a few seconds. */
  public void good(String message) {
    show(message, Tone.GOOD, Glyph.CHECK);
    fade.restart();
  }

  /** Reports something neutral, for a few seconds. */
  public void info(String message) {
    show(message, Tone.MUTED, Glyph.INFO);
    fade.restart();
  }

  /** Reports a failure, until it is dismissed or replaced. */
  public void bad(String message) {
    show(message, Tone.BAD, Glyph.ALERT);
    fade.stop();
  }

  private void show(String message, Tone tone, Glyph glyph) {
    icon.setIcon(glyph.icon(tone));
    Ui.styled(text, tone == Tone.BAD ? "bad" : "plain");
    String line = Wording.line(message);
    text.display(line.length() > MAX_LENGTH ? line.substring(0, MAX_LENGTH) + "…" : line);
    panel.setVisible(true);
  }

  /** Hides the line. */
  public void clear() {
    fade.stop();
    text.display("");
    panel.setVisible(false);
  }

  JComponent view() {
    return panel;
  }
}
