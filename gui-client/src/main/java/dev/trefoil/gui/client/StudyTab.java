package dev.trefoil.gui.client;

import dev.trefoil.gui.shell.Exporter;
import dev.trefoil.gui.shell.Gauge;
import dev.trefoil.gui.shell.Jobs;
import dev.trefoil.gui.shell.Shell;
import dev.trefoil.gui.widget.Command;
import dev.trefoil.gui.widget.Editor;
import dev.trefoil.gui.widget.Prose;
import dev.trefoil.gui.widget.Segments;
import dev.trefoil.gui.widget.StepsView;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.gui.widget.Wording;
import dev.trefoil.messaging.records.Receipt;
import dev.trefoil.messaging.study.ChosenNumbers;
import dev.trefoil.messaging.study.PaperComparison;
import dev.trefoil.messaging.study.StudyListener;
import dev.trefoil.messaging.study.StudyOptions;
import dev.trefoil.messaging.study.StudyStage;
import dev.trefoil.messaging.study.StudyStep;
import dev.trefoil.support.Progress;
import dev.trefoil.support.Times;
import java.awt.BorderLayout;
import java.awt.CardLayout;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/** The paper's application: choose an engine, make keys, send a text, and watch each step. */
final class StudyTab {
  static final String TITLE = "Study";

  private enum Pane {
    CASE("The paper's case"),
    STEPS("Steps");

    private final String title;

    Pane(String title) {
      this.title = title;
    }

    @Override
    public String toString() {
      return title;
    }
  }

  private final Shell shell;
  private final StudyService service;
  private final Consumer<Receipt> sent;
  private final StudyChoices choices;
  private final Command generate =
      new Command("Generate keys", this::generateKeys).key(KeyEvent.VK_G);
  private final Command send = new Command("Encrypt, sign and send", this::send);
  private final Command paper =
      new Command("Run the paper's case", this::comparePaper)
          .tip("Homogeneous and NAF on both sides: sequential, threads, workers and lanes");
  private final Editor editor = new Editor("Study message", send);
  private final StepsView steps =
      new StepsView(
          "See every step",
          "Send a message below to watch its keys, points, ciphertext\nand signature being made, and what each step takes.");
  private final CardLayout cards = new CardLayout();
  private final JPanel results = new JPanel(cards);
  private final JPanel outcome = new JPanel(new BorderLayout());
  private final Segments<Pane> panes = new Segments<>(List.of(Pane.values()), this::showPane);
  private final Prose notice = new Prose(StudyOptions.NOTICE, "muted tiny");
  private final Exporter exporter;
  private final Command schedule;
  private Optional<PaperComparison> comparison = Optional.empty();
  private final JPanel page = Ui.page("[]4[]4[0:0,grow,fill]8[]");
  private final List<StudyStep> keySteps = new ArrayList<>();
  private boolean busy;

  /** The listener hears of each receipt. */
  StudyTab(Shell shell, StudyService service, Consumer<Receipt> sent, Command schedule) {
    this.shell = shell;
    this.service = service;
    this.sent = sent;
    this.schedule = schedule;
    choices = new StudyChoices(shell);
    exporter = new Exporter(shell);
    results.setOpaque(false);
    outcome.setOpaque(false);
    results.add(steps.view(), Pane.STEPS.name());
    results.add(outcome, Pane.CASE.name());
    JPanel bar = Ui.panel("insets 0", "[]", "");
    bar.add(panes.view());
    bar.add(notice, "width 0:0, growx, pushx");
    bar.add(exporter.command().quietButton(), "gapleft push");
    editor.setHint("Write a short message");
    JPanel composer = Ui.card("insets 4 4 6 6, gap 6 2", "[0:0,grow][][]", "");
    composer.add(Ui.scroll(editor), "span, growx, width 0:0, hmin 44, wrap");
    composer.add(paper.button(), "gapleft 2");
    composer.add(generate.button());
    composer.add(send.primaryButton());
    page.add(choices.view(), "hidemode 2");
    page.add(bar);
    page.add(Ui.card(results));
    page.add(composer);
    List.of(generate, paper).forEach(shell.menu(TITLE)::add);
    shell.closeAfterwards(service);
    Ui.onEdit(editor, () -> setBusy(busy));
    setBusy(false);
    forgetComparison();
  }

  private void setBusy(boolean now) {
    busy = now;
    choices.setEnabled(!busy);
    generate.setEnabled(!busy);
    paper.setEnabled(!busy);
    send.setEnabled(!busy && !editor.getText().isBlank());
  }

  /** Returns the secrets that the user chose, or says why the choices cannot run. */
  private Optional<ChosenNumbers> numbers() {
    try {
      return Optional.of(choices.numbers());
    } catch (IllegalArgumentException e) {
      shell.tabs().select(TITLE);
      panes.select(Pane.STEPS);
      shell.notices().bad(Wording.failure(e));
      return Optional.empty();
    }
  }

  private void generateKeys() {
    numbers().ifPresent(this::generateKeys);
  }

  private void generateKeys(ChosenNumbers chosen) {
    StudyOptions options = choices.options();
    start(
        gauge -> service.generateKeys(options, chosen, listener(gauge)),
        made -> shell.notices().good("Both sides have new throwaway keys. Now send a message."));
  }

  private void send() {
    numbers().ifPresent(chosen -> send(editor.getText(), chosen));
  }

  private void send(String text, ChosenNumbers chosen) {
    StudyOptions options = choices.options();
    List<StudyStep> reused =
        service.hasKeysFor(options, chosen) ? List.copyOf(keySteps) : List.of();
    start(
        gauge -> service.send(options, text, chosen, listener(gauge)),
        result -> {
          editor.clearIf(text);
          sent.accept(result.receipt());
          shell
              .notices()
              .good(
                  "The server verified, decrypted and signed for it. The steps took "
                      + Times.measured(result.total())
                      + (options.warmsUp() ? ", without the warm-ups." : "."));
        });
    reused.forEach(step -> show(options, step));
  }

  /** Sends the example of the manual's lesson. */
  void runLesson() {
    shell.tabs().select(TITLE);
    if (!busy) {
      choices.chooseLesson();
      send("Hi", choices.numbers());
    }
  }

  /** Runs the paper's case on its own options, and leaves the user's as they are. */
  void comparePaper() {
    shell.tabs().select(TITLE);
    if (busy) {
      return;
    }
    String text = editor.getText().isBlank() ? PaperComparison.SAMPLE_TEXT : editor.getText();
    start(
        gauge -> service.comparePaper(text, listener(gauge)),
        done -> {
          done.results().forEach(result -> sent.accept(result.receipt()));
          comparison = Optional.of(done);
          outcome.add(ComparisonView.of(done, schedule));
          panes.view().setVisible(true);
          notice.display("");
          panes.select(Pane.CASE);
        });
  }

  private <T> void start(Jobs.Work<T> work, Consumer<T> done) {
    shell.tabs().select(TITLE);
    shell.notices().clear();
    steps.clear();
    keySteps.clear();
    forgetComparison();
    editor.requestFocusInWindow();
    setBusy(true);
    shell.jobs().run("Calling the server", work, done, () -> setBusy(false));
  }

  private void forgetComparison() {
    comparison = Optional.empty();
    outcome.removeAll();
    panes.view().setVisible(false);
    notice.display(StudyOptions.NOTICE);
    panes.select(Pane.STEPS);
  }

  /** The paper's case makes its own choices, so it takes their room. */
  private void showPane(Pane pane) {
    cards.show(results, pane.name());
    choices.view().setVisible(pane == Pane.STEPS);
    if (pane == Pane.CASE) {
      comparison.ifPresent(shown -> exporter.offer("papers-case", shown::sheet));
    } else {
      offerSteps();
    }
  }

  private void offerSteps() {
    steps.sheet().ifPresentOrElse(sheet -> exporter.offer("study", sheet), exporter::withdraw);
  }

  private StudyListener listener(Gauge gauge) {
    return new StudyListener() {
      @Override
      public void step(StudyOptions options, StudyStep step) {
        SwingUtilities.invokeLater(() -> show(options, step));
      }

      @Override
      public void progress(StudyOptions options, Progress progress) {
        gauge.report(progress);
      }
    };
  }

  private void show(StudyOptions options, StudyStep step) {
    if (step.stage() == options.firstOnClient()) {
      steps.addHeading(options.toString());
    }
    if (step.stage().compareTo(StudyStage.EMBED) < 0) {
      keySteps.add(step);
    }
    steps.add(step);
    offerSteps();
  }

  JComponent view() {
    return page;
  }
}
