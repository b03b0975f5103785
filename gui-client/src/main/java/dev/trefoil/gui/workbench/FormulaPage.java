package dev.trefoil.gui.workbench;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.formula.CurveForm;
import dev.trefoil.formula.PointOperation;
import dev.trefoil.formula.Projection;
import dev.trefoil.gui.shell.CurveList;
import dev.trefoil.gui.shell.Exporter;
import dev.trefoil.gui.shell.Settings;
import dev.trefoil.gui.shell.Shell;
import dev.trefoil.gui.widget.Choice;
import dev.trefoil.gui.widget.Command;
import dev.trefoil.gui.widget.FileDrop;
import dev.trefoil.gui.widget.Prose;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.gui.widget.Wording;
import dev.trefoil.lab.workbench.WorkbenchCurves;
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
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.filechooser.FileNameExtensionFilter;

/** A formula of the user's own, checked against the affine law and then scheduled and timed. */
final class FormulaPage {
  private record Checked(
      String text, FormulaVerdict verdict, List<String> packings, FormulaDesign design) {}

  private static final Duration TIME_EACH = Duration.ofMillis(400);
  private static final String SETTING = "workbench.formula";

  private final JPanel page = Ui.page("[][][0:0,grow,fill][]");
  private final Controls controls = new Controls(this::withdrawVerdict);
  private final Choice<ExampleFormula> example;
  private final CurveList curve;
  private final Choice<Projection> projection;
  private final Choice<PointOperation> operation;
  private final Prose signature = Ui.named(new Prose("", "muted"), "Signature");
  private final Command check = new Command("Check", this::check);
  private final Command draw = new Command("Show schedule", this::draw);
  private final FormulaEditor editor = new FormulaEditor(check, this::edited);
  private final VerdictView verdict = new VerdictView();
  private final Shell shell;
  private final PageJobs jobs;
  private final Exporter exporter;
  private final BiConsumer<FormulaDesign, EllipticCurve> drawer;
  private Optional<FormulaDesign> checked = Optional.empty();

  /** The file that was last opened or saved, with its name as the title. */
  private Optional<ExampleFormula> filed = Optional.empty();

  FormulaPage(Shell shell, Exporter exporter, BiConsumer<FormulaDesign, EllipticCurve> drawer) {
    this.exporter = exporter;
    example = controls.list("Formula", 240, ExampleFormula.ALL, ExampleFormula::title);
    curve = controls.curve(shell);
    projection = controls.projection();
    operation =
        controls.list(
            "Operation",
            100,
            List.of(PointOperation.values()),
            kind -> kind.name().toLowerCase(Locale.ROOT));
    this.shell = shell;
    this.drawer = drawer;
    jobs = new PageJobs(shell, verdict::clear);
    JPanel halves = Ui.panel("insets 0, gapx 10", "[0:0,grow,fill,sg]", "[0:0,grow,fill]");
    halves.add(Ui.card(editor.view()));
    halves.add(Ui.card(verdict.view()));
    JPanel buttons = Ui.panel("insets 0", "[][][]push[]", "");
    buttons.add(check.primaryButton());
    buttons.add(new Command("Open…", this::open).tip("Read a formula from a text file").button());
    buttons.add(new Command("Save…", this::save).tip("Keep the formula in a text file").button());
    buttons.add(draw.button());
    page.add(controls.view());
    page.add(jobs.withProblem(signature));
    page.add(halves);
    page.add(buttons);
    example.onChange(() -> load(example.get()));
    curve.onChange(this::edited);
    projection.onChange(this::edited);
    operation.onChange(this::edited);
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
    return new Purpose(curve.get().form(), projection.get(), operation.get());
  }

  private void load(ExampleFormula formula) {
    load(formula.purpose(), formula.text());
  }

  private void load(Purpose purpose, String text) {
    if (curve.get().form() != purpose.form()) {
      curve.set(WorkbenchCurves.toy(purpose.form()));
    }
    projection.set(purpose.projection());
    operation.set(purpose.operation());
    editor.replace(text);
    edited();
  }

  /** A verdict is about one text and one purpose, so any change withdraws it. */
  private void withdrawVerdict() {
    jobs.forget();
    verdict.clear();
    checked = Optional.empty();
    draw.setEnabled(false);
    exporter.withdraw();
  }

  /** The list names an example or a file only while the page holds exactly that. */
  private void showName() {
    Predicate<ExampleFormula> isShown =
        each -> each.purpose().equals(purpose()) && each.text().equals(editor.text());
    example.showInstead(
        filed.filter(isShown).map(ExampleFormula::title).orElse("Your own, not saved"));
    ExampleFormula.ALL.stream().filter(isShown).forEach(example::set);
  }

  private void edited() {
    withdrawVerdict();
    showName();
    signature.display(
        WorkbenchCurves.title(purpose().form())
            + " form. "
            + purpose().signature()
            + " Write one name = expression to a line, with + - * / ^ and brackets.");
    Settings settings = shell.settings();
    settings.put(SETTING, editor.text());
    settings.put(SETTING + ".form", purpose().form());
    settings.put(SETTING + ".projection", projection.get());
    settings.put(SETTING + ".operation", operation.get());
  }

  private void open() {
    shell.dialogs().openFile("Open a formula").ifPresent(this::read);
  }

  private void read(Path file) {
    shell
        .jobs()
        .run(
            "Reading the formula",
            gauge -> FormulaFile.read(file),
            text -> {
              Purpose purpose = FormulaFile.purposeOf(text).orElse(purpose());
              remember(file, purpose, text);
              load(purpose, text);
            });
  }

  private void remember(Path file, Purpose purpose, String text) {
    filed =
        Optional.of(
            new ExampleFormula(Wording.line(String.valueOf(file.getFileName())), purpose, text));
  }

  private void save() {
    Purpose purpose = purpose();
    String text = editor.text();
    List<FileNameExtensionFilter> kinds = List.of(new FileNameExtensionFilter("Text", "txt"));
    Optional<Path> file = shell.dialogs().newFile("Save the formula", "formula", kinds, 0, null);
    if (file.isPresent()) {
      shell
          .jobs()
          .run(
              "Saving the formula",
              gauge -> FormulaFile.write(file.get(), purpose, text),
              saved -> {
                remember(saved, purpose, text);
                showName();
                shell.notices().good("Saved " + saved);
              });
    }
  }

  private void check() {
    Purpose purpose = purpose();
    String text = editor.text();
    EllipticCurve on = curve.get();
    jobs.run(
        "Checking the formula",
        progress -> {
          FormulaVerdict found = FormulaVerdict.check(purpose, text, on, progress);
          FormulaDesign design = found.design();
          return new Checked(text, found, design.packings(), design);
        },
        this::display);
  }

  private void display(Checked result) {
    FormulaVerdict found = result.verdict();
    verdict.display(found, result.packings());
    checked = Optional.of(result.design());
    draw.setEnabled(true);
    exporter.offer("formula", () -> found.sheet(result.text(), List.of()));
    if (found.isRight()) {
      jobs.run(
          "Timing the formula",
          progress -> FormulaTiming.measure(result.design(), TIME_EACH, progress),
          speeds -> {
            verdict.addSpeeds(found.purpose(), speeds);
            exporter.offer("formula", () -> found.sheet(result.text(), speeds));
          });
    }
  }

  private void draw() {
    checked.ifPresent(design -> drawer.accept(design, curve.get()));
  }

  JComponent view() {
    return page;
  }
}
