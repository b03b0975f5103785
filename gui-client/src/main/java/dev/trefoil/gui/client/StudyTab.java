package dev.trefoil.gui.client;

import dev.trefoil.gui.shell.Gauge;
import dev.trefoil.gui.shell.Jobs;
import dev.trefoil.gui.shell.Shell;
import dev.trefoil.gui.widget.Command;
import dev.trefoil.gui.widget.Editor;
import dev.trefoil.gui.widget.Prose;
import dev.trefoil.gui.widget.StepsView;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.messaging.records.Receipt;
import dev.trefoil.messaging.study.PaperComparison;
import dev.trefoil.messaging.study.StudyListener;
import dev.trefoil.messaging.study.StudyOptions;
import dev.trefoil.messaging.study.StudyStage;
import dev.trefoil.messaging.study.StudyStep;
import dev.trefoil.support.Progress;
import dev.trefoil.support.Times;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/** The paper's application: choose an engine, make keys, send a text, and watch each step. */
final class StudyTab {
  static final String TITLE = "Study";

  private final Shell shell;
  private final StudyService service;
  private final BiConsumer<Receipt, String> sent;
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
  private final JPanel results = Ui.card(steps.view());
  private final JPanel page = Ui.page("[][]8[0:0,grow,fill][]");
  private final List<StudyStep> keySteps = new ArrayList<>();
  private boolean busy;

  /** The listener hears of each text that got its receipt. */
  StudyTab(Shell shell, StudyService service, BiConsumer<Receipt, String> sent) {
    this.shell = shell;
    this.service = service;
    this.sent = sent;
    choices = new StudyChoices(shell.settings());
    editor.setHint("Write a short message");
    JPanel composer = Ui.card("insets 4 4 6 6, gap 6 2", "[0:0,grow][][]", "");
    composer.add(Ui.scroll(editor), "span, growx, width 0:0, hmin 44, wrap");
    composer.add(paper.button(), "gapleft 2");
    composer.add(generate.button());
    composer.add(send.primaryButton());
    page.add(choices.view());
    page.add(new Prose(StudyOptions.NOTICE, "muted tiny"));
    page.add(results);
    page.add(composer);
    List.of(generate, paper).forEach(shell.menu(TITLE)::add);
    shell.closeAfterwards(service);
    Ui.onEdit(editor, () -> setBusy(busy));
    setBusy(false);
  }

  private void setBusy(boolean now) {
    busy = now;
    choices.setEnabled(!busy);
    generate.setEnabled(!busy);
    paper.setEnabled(!busy);
    send.setEnabled(!busy && !editor.getText().isBlank());
  }

  private void generateKeys() {
    StudyOptions options = choices.options();
    start(
        gauge -> service.generateKeys(options, listener(gauge)),
        made -> shell.notices().good("Both sides have new throwaway keys. Now send a message."));
  }

  private void send() {
    String text = editor.getText();
    StudyOptions options = choices.options();
    List<StudyStep> reused = service.hasKeysFor(options) ? List.copyOf(keySteps) : List.of();
    start(
        gauge -> service.send(options, text, listener(gauge)),
        result -> {
          editor.clearIf(text);
          sent.accept(result.receipt(), text);
          shell
              .notices()
              .good(
                  "The server verified, decrypted and signed for it. The steps took "
                      + Times.measured(result.total())
                      + (options.warmsUp() ? ", without the warm-ups." : "."));
        });
    reused.forEach(step -> show(options, step));
  }

  void comparePaper() {
    choices.select(StudyOptions.paper());
    String text = editor.getText().isBlank() ? PaperComparison.SAMPLE_TEXT : editor.getText();
    start(
        gauge -> service.comparePaper(text, listener(gauge)),
        comparison -> {
          comparison.results().forEach(result -> sent.accept(result.receipt(), text));
          showResults(
              ComparisonView.of(
                  comparison, new Command("Show the steps", () -> showResults(steps.view()))));
        });
  }

  private <T> void start(Jobs.Work<T> work, Consumer<T> done) {
    shell.tabs().select(TITLE);
    shell.notices().clear();
    steps.clear();
    steps.addHeading(choices.options().toString());
    keySteps.clear();
    showResults(steps.view());
    editor.requestFocusInWindow();
    setBusy(true);
    shell.jobs().run("Calling the server", work, done, () -> setBusy(false));
  }

  private void showResults(JComponent view) {
    results.removeAll();
    results.add(view, "width 0:0, height 60:60");
    SwingUtilities.updateComponentTreeUI(results);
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
    if (step.stage() == options.firstOnClient() && !keySteps.isEmpty()) {
      steps.addHeading(options.toString());
    }
    if (step.stage().compareTo(StudyStage.EMBED) < 0) {
      keySteps.add(step);
    }
    steps.add(step);
  }

  JComponent view() {
    return page;
  }
}
