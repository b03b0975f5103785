package dev.trefoil.gui.shell;

import dev.trefoil.gui.widget.Command;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.gui.widget.Wording;
import dev.trefoil.support.Progress;
import dev.trefoil.support.Sizes;
import dev.trefoil.support.Times;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** One line of progress: what is being done, how far it is, and Cancel. Any thread may report. */
public final class Gauge {
  private static final int STEPS = 1000;

  private final JPanel panel = Ui.panel("insets 0, gap 10 3", "[0:0,grow,fill][][]", "");
  private final JLabel title;
  private final JLabel detail = Ui.named(Ui.styled(new JLabel(" "), "muted small"), "Estimate");
  private final JProgressBar bar = Ui.named(new JProgressBar(0, STEPS), "Progress");

  Gauge(String what, @Nullable Runnable cancel) {
    title = Ui.label(Wording.line(what), "plain");
    bar.setIndeterminate(true);
    panel.add(title);
    panel.add(detail);
    if (cancel != null) {
      panel.add(new Command("Cancel", cancel).button(), "spany 2");
    }
    panel.add(bar, "newline, spanx 2, growx, width 0:0");
  }

  /** Shows how far the work is, under the name of its stage. */
  public void report(Progress progress) {
    report(Wording.sentence(progress.stage() + " " + progress.file()), progress);
  }

  /** Shows how far the work is, under a title of the caller's. */
  public void report(String what, Progress progress) {
    String figures = describe(progress);
    SwingUtilities.invokeLater(
        () -> {
          title.setText(Wording.line(what));
          detail.setText(figures);
          bar.setIndeterminate(progress.total() == Progress.UNKNOWN);
          bar.setValue((int) (progress.fraction() * STEPS));
        });
  }

  private static String describe(Progress progress) {
    String left = progress.remaining().map(Times::left).orElse("estimating…");
    return switch (progress.unit()) {
      case BYTES ->
          "%s%s · %s/s · %s"
              .formatted(
                  Sizes.format(progress.done()),
                  progress.total() == Progress.UNKNOWN
                      ? ""
                      : " of " + Sizes.format(progress.total()),
                  Sizes.format(progress.perSecond()),
                  left);
      case STEPS ->
          progress.total() == Progress.UNKNOWN ? " " : Math.round(100 * progress.fraction()) + "%";
      case SHARES -> left;
    };
  }

  JComponent view() {
    return panel;
  }
}
