package dev.trefoil.gui.workbench;

import com.formdev.flatlaf.FlatClientProperties;
import dev.trefoil.gui.shell.Shell;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.lab.workbench.formulas.FormulaDesign;
import java.awt.BorderLayout;
import java.util.function.Supplier;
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
  private final Shell shell;
  private @Nullable SchedulePage schedule;

  /** Builds the tab. Each page is built when it is first shown. */
  public Workbench(Shell shell) {
    this.shell = shell;
    pages.setOpaque(true);
    pages.putClientProperty(FlatClientProperties.STYLE, "tabHeight: 30; tabSelectionHeight: 2");
    add("Curve", () -> new CurvePage(shell).view());
    add("Digits", () -> new DigitsPage(shell).view());
    add(SCHEDULE, () -> schedule().view());
    add("Formula", () -> new FormulaPage(shell, this::draw).view());
    add("Race", () -> new RacePage(shell).view());
    add("Characters", () -> new CharactersPage(shell).view());
  }

  private void add(String title, Supplier<JComponent> page) {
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
      schedule = new SchedulePage(shell);
    }
    return schedule;
  }

  private void draw(FormulaDesign design) {
    pages.setSelectedIndex(pages.indexOfTab(SCHEDULE));
    schedule().offer(design);
  }

  public JComponent view() {
    return pages;
  }
}
