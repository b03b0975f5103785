package dev.trefoil.gui.workbench;

import com.formdev.flatlaf.FlatClientProperties;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.gui.shell.Exporter;
import dev.trefoil.gui.shell.Shell;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.lab.workbench.formulas.FormulaDesign;
import java.awt.BorderLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import org.jspecify.annotations.Nullable;

/** The tab for watching and changing the arithmetic. It needs no server and touches no real key. */
public final class Workbench {
  /** The tab's title. */
  public static final String TITLE = "Workbench";

  private static final String SCHEDULE = "Schedule";

  private final JTabbedPane pages = Ui.named(new JTabbedPane(), "Workbench pages");
  private final List<Exporter> exporters = new ArrayList<>();
  private final Exporter scheduleExporter;
  private final Shell shell;
  private @Nullable SchedulePage schedule;

  /** Builds the tab. Each page is built when it is first shown. */
  public Workbench(Shell shell) {
    this.shell = shell;
    pages.setOpaque(true);
    pages.putClientProperty(
        FlatClientProperties.STYLE, "tabHeight: 30; tabSelectionHeight: 2; tabInsets: 4,11,4,11");
    scheduleExporter = new Exporter(shell);
    add("Curve", exporter -> new CurvePage(shell, exporter).view());
    add("Digits", exporter -> new DigitsPage(shell, exporter).view());
    add(SCHEDULE, scheduleExporter, () -> schedule().view());
    add("Formula", exporter -> new FormulaPage(shell, exporter, this::draw).view());
    add("Race", exporter -> new RacePage(shell, exporter).view());
    add("Characters", exporter -> new CharactersPage(shell, exporter).view());
    add("Papers", exporter -> new PapersPage(shell, exporter).view());
    JButton export = exporters.get(0).command().quietButton();
    pages.addChangeListener(
        event -> export.setAction(exporters.get(pages.getSelectedIndex()).command()));
    JPanel corner = Ui.panel("insets 0 0 0 10", "push[]", "push[]push");
    Ui.styled(corner, "header").setOpaque(true);
    corner.add(export);
    pages.putClientProperty(FlatClientProperties.TABBED_PANE_TRAILING_COMPONENT, corner);
  }

  private void add(String title, Function<Exporter, JComponent> page) {
    Exporter exporter = new Exporter(shell);
    add(title, exporter, () -> page.apply(exporter));
  }

  private void add(String title, Exporter exporter, Supplier<JComponent> page) {
    exporters.add(exporter);
    JPanel holder = new JPanel(new BorderLayout());
    holder.addHierarchyListener(
        event -> {
          if (holder.isShowing() && holder.getComponentCount() == 0) {
            holder.add(page.get());
            holder.revalidate();
          }
        });
    pages.addTab(title, holder);
  }

  private SchedulePage schedule() {
    if (schedule == null) {
      schedule = new SchedulePage(shell, scheduleExporter);
    }
    return schedule;
  }

  private void draw(FormulaDesign design, EllipticCurve curve) {
    pages.setSelectedIndex(pages.indexOfTab(SCHEDULE));
    schedule().offer(design, curve);
  }

  /** Brings the schedule of the paper's doubling to the front. */
  public void showPapersSchedule() {
    pages.setSelectedIndex(pages.indexOfTab(SCHEDULE));
    shell.tabs().select(TITLE);
    schedule().showPapers();
  }

  public JComponent view() {
    return pages;
  }
}
