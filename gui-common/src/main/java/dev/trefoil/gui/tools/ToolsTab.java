package dev.trefoil.gui.tools;

import dev.trefoil.gui.shell.Shell;
import dev.trefoil.gui.widget.Command;
import dev.trefoil.gui.widget.FileDrop;
import dev.trefoil.gui.widget.Segments;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.messaging.home.Home;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** One tool at a time, above the keys that they all use. It needs no server. */
public final class ToolsTab {
  /** The tab's title. */
  public static final String TITLE = "Tools";

  private final Map<Tool, ToolForm> forms = new EnumMap<>(Tool.class);
  private final Segments<Tool> segments;
  private final JPanel page = Ui.page("[][][0:0,grow,fill]");

  /** Builds the tab, and the Tools menu. */
  public ToolsTab(Shell shell, Home home) {
    ToolService service = new ToolService(home);
    JPanel card = Ui.card("insets 0", "[0:0,grow,fill]", "");
    segments = new Segments<>(List.of(Tool.values()), this::show);
    for (Tool tool : Tool.values()) {
      ToolForm form = new ToolForm(shell, tool, service);
      forms.put(tool, form);
      card.add(form.view(), "cell 0 0");
      Runnable open =
          () -> {
            shell.tabs().select(TITLE);
            segments.select(tool);
          };
      shell
          .menu(TITLE)
          .add(new Command(tool.title, open).key(shortcut(tool), InputEvent.SHIFT_DOWN_MASK));
    }
    KeysPanel keys = new KeysPanel(shell, all -> forms.values().forEach(form -> form.setKeys(all)));
    shell.menu(TITLE).addSeparator();
    keys.addTo(shell.menu(TITLE));
    page.add(segments.view());
    page.add(card);
    page.add(keys.view());
    FileDrop.on(
        page,
        files -> Objects.requireNonNull(forms.get(segments.selected())).setFile(files.get(0)));
    show(Tool.SIGN);
  }

  private static int shortcut(Tool tool) {
    return KeyEvent.getExtendedKeyCodeForChar(tool.name().charAt(0));
  }

  private void show(Tool chosen) {
    forms.forEach((tool, form) -> form.view().setVisible(tool == chosen));
  }

  public JComponent view() {
    return page;
  }
}
