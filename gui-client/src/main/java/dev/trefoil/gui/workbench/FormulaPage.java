package dev.trefoil.gui.workbench;

import dev.trefoil.formula.CurveForm;
import dev.trefoil.formula.PointOperation;
import dev.trefoil.formula.Projection;
import dev.trefoil.gui.shell.Settings;
import dev.trefoil.gui.shell.Shell;
import dev.trefoil.gui.widget.Choice;
import dev.trefoil.gui.widget.Command;
import dev.trefoil.gui.widget.FileDrop;
import dev.trefoil.gui.widget.Prose;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.lab.workbench.formulas.ExampleFormula;
import dev.trefoil.lab.workbench.formulas.FormulaDesign;
import dev.trefoil.lab.workbench.formulas.FormulaFile;
import dev.trefoil.lab.workbench.formulas.FormulaTiming;
import dev.trefoil.lab.workbench.formulas.FormulaVerdict;
import dev.trefoil.lab.workbench.formulas.Purpose;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** A formula of the user's own, checked against the affine law and then scheduled and timed. */
final class FormulaPage {
  private record Checked(FormulaVerdict verdict, List<String> packings, FormulaDesign design) {}

  private static final Duration TIME_EACH = Duration.ofMillis(400);
  private static final String SETTING = "workbench.formula";

  private final JPanel page = Ui.page("[][][0:0,grow,fill][]");
  private final Controls controls = new Controls(this::edited);
  private final Choice<ExampleFormula> example =
      controls.list("Example", 240, ExampleFormula.ALL, ExampleFormula::title);
  private final Choice<CurveForm> form = controls.form();
  private final Choice<Projection> projection = controls.projection();
  private final Choice<PointOperation> operation =
      controls.list(
          "Operation",
          100,
          List.of(PointOperation.values()),
          o -> o.name().toLowerCase(Locale.ROOT));
  private final Prose signature = Ui.named(new Prose("", "muted"), "Signature");
  private final Command check = new Command("Check", this::check);
  private final Command draw = new Command("Show schedule", this::draw);
  private final FormulaEditor editor = new FormulaEditor(check, this::edited);
  private final VerdictView verdict = new VerdictView();
  private final Shell shell;
  private final PageJobs jobs;
  private final Consumer<FormulaDesign> drawer;
  private Optional<FormulaDesign> checked = Optional.empty();

  FormulaPage(Shell shell, Consumer<FormulaDesign> drawer) {
    this.shell = shell;
    this.drawer = drawer;
    jobs = new PageJobs(shell, verdict::clear);
    JPanel halves = Ui.panel("insets 0, gapx 10", "[0:0,grow,fill,sg]", "[0:0,grow,fill]");
    halves.add(Ui.card(editor.view()));
    halves.add(Ui.card(verdict.view()));
    JPanel buttons = Ui.panel("insets 0", "[][]push[]", "");
    buttons.add(check.primaryButton());
    buttons.add(new Command("Open…", this::open).tip("Read a formula from a text file").button());
    buttons.add(draw.button());
    page.add(controls.view());
    page.add(jobs.withProblem(signature));
    page.add(halves);
    page.add(buttons);
    example.onChange(() -> load(example.get().purpose(), example.get().text()));
    FileDrop.on(page, files -> read(files.get(0)));
    Settings settings = shell.settings();
    Purpose first = example.get().purpose();
    load(
        new Purpose(
            settings.read(SETTING + ".form", CurveForm::valueOf).orElse(first.form()),
            settings.read(SETTING + ".projection", Projection::named).orElse(first.projection()),
            settings
                .read(SETTING + ".operation", PointOperation::valueOf)
                .orElse(first.operation())),
        settings.get(SETTING, example.get().text()));
  }

  private Purpose purpose() {
    return new Purpose(form.get(), projection.get(), operation.get());
  }

  private void load(Purpose purpose, String text) {
    form.set(purpose.form());
    projection.set(purpose.projection());
    operation.set(purpose.operation());
    editor.replace(text);
    edited();
  }

  /** A verdict is about one text and one purpose, so any change withdraws it. */
  private void edited() {
    jobs.forget();
    verdict.clear();
    checked = Optional.empty();
    draw.setEnabled(false);
    signature.display(
        purpose().signature()
            + " Write one name = expression to a line, with + - * / ^ and brackets.");
    Settings settings = shell.settings();
    settings.put(SETTING, editor.text());
    settings.put(SETTING + ".form", form.get());
    settings.put(SETTING + ".projection", projection.get());
    settings.put(SETTING + ".operation", operation.get());
  }

  private void open() {
    shell.dialogs().openFile("Open a formula").ifPresent(this::read);
  }

  private void read(Path file) {
    shell.jobs().run("Reading the formula", gauge -> FormulaFile.read(file), editor::replace);
  }

  private void check() {
    Purpose purpose = purpose();
    String text = editor.text();
    jobs.run(
        "Checking the formula",
        progress -> {
          FormulaVerdict found = FormulaVerdict.check(purpose, text, progress);
          FormulaDesign design = found.design();
          return new Checked(found, design.packings(), design);
        },
        this::display);
  }

  private void display(Checked result) {
    FormulaVerdict found = result.verdict();
    verdict.display(found, result.packings());
    checked = Optional.of(result.design());
    draw.setEnabled(true);
    if (found.isRight()) {
      jobs.run(
          "Timing the formula",
          progress -> FormulaTiming.measure(result.design(), TIME_EACH, progress),
          speeds -> verdict.addSpeeds(found.purpose(), speeds));
    }
  }

  private void draw() {
    checked.ifPresent(drawer);
  }

  JComponent view() {
    return page;
  }
}
