package dev.trefoil.gui.shell;

import dev.trefoil.gui.widget.Command;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.gui.widget.Wording;
import dev.trefoil.messaging.study.StudyProgress;
import dev.trefoil.support.Progress;
import dev.trefoil.support.Sizes;
import dev.trefoil.support.Times;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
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

  /** Shows bytes, speed and the time left. */
  public void report(Progress progress) {
    String verb = progress.phase().name().toLowerCase(Locale.ROOT);
    report(Wording.sentence(verb + " " + progress.name()), progress);
  }

  /** Shows bytes, speed and the time left, under a title of the caller's. */
  public void report(String what, Progress progress) {
    String total = progress.total() < 0 ? "" : " of " + Sizes.format(progress.total());
    String speed = Sizes.format(progress.bytesPerSecond()) + "/s";
    report(
        what,
        progress.fraction(),
        Sizes.format(progress.done()) + total + " · " + speed + " · " + left(progress.remaining()));
  }

  /** Shows a study's step and the time left. */
  public void report(StudyProgress progress) {
    report(
        "%s, on the %s (%s)"
            .formatted(
                progress.stage().title(), progress.stage().side(), progress.options().engineName()),
        progress.fraction(),
        left(progress.remaining()));
  }

  private static String left(Optional<Duration> remaining) {
    return remaining.map(Times::left).orElse("estimating…");
  }

  /** Shows any work. The fraction runs from 0 to 1. */
  public void report(String what, double fraction, String estimate) {
    SwingUtilities.invokeLater(
        () -> {
          title.setText(Wording.line(what));
          detail.setText(estimate);
          bar.setIndeterminate(false);
          bar.setValue((int) (fraction * STEPS));
        });
  }

  JComponent view() {
    return panel;
  }
}
