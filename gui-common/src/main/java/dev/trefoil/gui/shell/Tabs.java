package dev.trefoil.gui.shell;

import dev.trefoil.gui.widget.Command;
import dev.trefoil.gui.widget.Ui;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JTabbedPane;

/** A window's tabs. Each has an item in the View menu, and the first nine a shortcut. */
public final class Tabs {
  private final JTabbedPane pane = Ui.named(new JTabbedPane(), "Tabs");
  private final List<String> titles = new ArrayList<>();
  private final Map<String, Integer> unseen = new HashMap<>();
  private final JMenu menu;

  Tabs(JMenu menu) {
    this.menu = menu;

    pane.setOpaque(true);
    pane.addChangeListener(
        event -> {
          unseen.remove(selected());
          pane.setTitleAt(pane.getSelectedIndex(), selected());
        });
  }

  /** Adds a tab after the others. */
  public void add(String title, JComponent content) {
    int index = titles.size();
    titles.add(title);
    pane.addTab(title, content);
    Command show = new Command(title, () -> select(title));
    menu.insert(index < 9 ? show.key(KeyEvent.VK_1 + index) : show, index);
  }

  /** Brings a tab to the front, if there is one of that title. */
  public void select(String title) {
    if (titles.contains(title)) {
      pane.setSelectedIndex(titles.indexOf(title));
    }
  }

  /** Counts one piece of news in a tab's title, unless that tab is in front. */
  public void markNews(String title) {
    if (!selected().equals(title)) {
      int count = unseen.merge(title, 1, Integer::sum);
      pane.setTitleAt(titles.indexOf(title), title + " (" + count + ")");
    }
  }

  String selected() {
    return titles.get(pane.getSelectedIndex());
  }

  JComponent view() {
    return pane;
  }
}
