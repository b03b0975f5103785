package dev.trefoil.gui.workbench;

import dev.trefoil.gui.shell.Gauge;
import dev.trefoil.gui.shell.Jobs;
import dev.trefoil.gui.shell.Shell;
import dev.trefoil.gui.widget.Prose;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.gui.widget.Wording;
import dev.trefoil.support.Meter;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/**
 * Runs one page's work off the event thread, one piece at a time. Of the requests that come
 * meanwhile only the last is run, and a result that has been overtaken is never shown.
 */
final class PageJobs {

  private final Jobs jobs;
  private final Prose problem = Prose.value("Problem", "", "bad");
  private final Runnable blank;
  private @Nullable Runnable waiting;
  private boolean busy;
  private int latest;

  /** {@code blank} empties the page when its input is unusable. */
  PageJobs(Shell shell, Runnable blank) {
    jobs = shell.jobs();
    this.blank = blank;
    problem.setVisible(false);
  }

  /** Returns a component above the line that says what is wrong with the input, if anything. */
  JComponent withProblem(JComponent component) {
    JPanel panel = Ui.panel("insets 0, wrap, gapy 6", "[0:0,grow,fill]", "");
    panel.add(component);
    panel.add(problem);
    return panel;
  }

  /** Forgets the problem, and whatever has been asked for so far. */
  void forget() {
    latest++;
    waiting = null;
    problem.setVisible(false);
  }

  /** Asks for work, which refuses its input with an {@link IllegalArgumentException}. */
  <T> void run(String title, Function<Meter, T> work, Consumer<T> done) {
    int ticket = ++latest;
    waiting =
        () ->
            jobs.run(
                title,
                gauge -> attempt(work, gauge, done),
                outcome -> {
                  if (ticket == latest) {
                    problem.setVisible(false);
                    outcome.run();
                  }
                },
                this::next);
    if (!busy) {
      next();
    }
  }

  private void next() {
    Runnable start = waiting;
    waiting = null;
    busy = start != null;
    if (start != null) {
      start.run();
    }
  }

  private <T> Runnable attempt(Function<Meter, T> work, Gauge gauge, Consumer<T> done) {
    try {
      T result = work.apply(new Meter(gauge::report));
      return () -> done.accept(result);
    } catch (IllegalArgumentException unusable) {
      return () -> {
        blank.run();
        problem.display(Wording.failure(unusable));
        problem.setVisible(true);
      };
    }
  }
}
