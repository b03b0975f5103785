package dev.trefoil.gui.server;

import dev.trefoil.gui.shell.Exporter;
import dev.trefoil.gui.shell.Shell;
import dev.trefoil.gui.widget.Prose;
import dev.trefoil.gui.widget.StepsView;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.messaging.study.StudyEvent;
import dev.trefoil.messaging.study.StudyOptions;
import dev.trefoil.messaging.study.StudyStage;
import dev.trefoil.messaging.transfer.Event;
import dev.trefoil.support.Progress;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** The server's half of its peers' studies. */
final class ServerStudyTab {
  static final String TITLE = "Study";

  private final Shell shell;
  private final StepsView steps =
      new StepsView(
          "No study yet",
          "When a client sends from its Study tab, this side's keys,\nthe ElGamal ciphertext, the verdict and the plaintext appear here.");
  private final JPanel page = Ui.page("[]8[0:0,grow,fill]");
  private final Exporter exporter;
  private String heading = "";

  ServerStudyTab(Shell shell) {
    this.shell = shell;
    exporter = new Exporter(shell);
    JPanel bar = Ui.panel("insets 0", "[0:0,grow,fill][]", "");
    bar.add(new Prose(StudyOptions.NOTICE, "muted tiny"));
    bar.add(exporter.command().quietButton());
    page.add(bar);
    page.add(Ui.card(steps.view()));
  }

  void hear(Event event) {
    if (event instanceof StudyEvent.Progressed working) {
      Progress progress = working.progress();
      boolean lasts = progress.total() == Progress.UNKNOWN || progress.elapsed().toMillis() > 200;
      if (lasts && progress.fraction() < 1) {
        shell.jobs().follow(working.peer().fingerprint(), null, gauge -> gauge.report(progress));
      }
    } else if (event instanceof StudyEvent.Stepped stepped) {
      show(stepped);
    }
  }

  private void show(StudyEvent.Stepped stepped) {
    StudyStage stage = stepped.step().stage();
    String whose = stepped.peer().name() + ": " + stepped.options();
    if (stage == stepped.options().firstOnServer() || !whose.equals(heading)) {
      heading = whose;
      steps.addHeading(whose);
    }
    steps.add(stepped.step());
    steps.scrollToEnd();
    steps.sheet().ifPresent(sheet -> exporter.offer("study-server", sheet));
    if (stage == StudyStage.SERVER_AGREE || stage == StudyStage.DECRYPT) {
      shell.jobs().unfollow(stepped.peer().fingerprint());
    }
  }

  JComponent view() {
    return page;
  }
}
