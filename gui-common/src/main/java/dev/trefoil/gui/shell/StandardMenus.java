package dev.trefoil.gui.shell;

import dev.trefoil.gui.widget.Command;
import dev.trefoil.gui.widget.Logo;
import dev.trefoil.gui.widget.Theme;
import dev.trefoil.gui.widget.Ui;
import java.awt.Component;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.Objects;
import javax.swing.Action;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.KeyStroke;

/** The menu items that every window has. */
final class StandardMenus {
  private StandardMenus() {}

  static void addTo(Shell shell, Runnable close) {
    shell.menu("File").addSeparator();
    shell.menu("File").add(new Command("Close window", close).key(KeyEvent.VK_W));
    shell.menu("View").addSeparator();
    shell
        .menu("View")
        .add(new Command("Switch light and dark", () -> switchTheme(shell)).key(KeyEvent.VK_D));
    Command manual = new Command("Manual", () -> ManualWindow.open(shell, ManualWindow.DESKTOP));
    manual.putValue(Action.ACCELERATOR_KEY, KeyStroke.getKeyStroke(KeyEvent.VK_F1, 0));
    shell.menu("Help").add(manual);
    shell
        .menu("Help")
        .add(new Command("Lesson", () -> ManualWindow.open(shell, ManualWindow.LESSON)));
    shell
        .menu("Help")
        .add(new Command("Keyboard shortcuts", () -> listShortcuts(shell)).key(KeyEvent.VK_SLASH));
    shell.menu("Help").add(new Command("About Trefoil", () -> about(shell)));
  }

  private static void switchTheme(Shell shell) {
    Theme other = Theme.current() == Theme.DARK ? Theme.LIGHT : Theme.DARK;
    other.apply();
    shell.settings().put("theme", other);
  }

  private static void listShortcuts(Shell shell) {
    JPanel list = Ui.panel("insets 4, wrap 4, gap 14 4", "[][]32[][]", "");
    addShortcut(list, "Send the message", "Enter");
    addShortcut(list, "New line in a message", "Shift+Enter");
    for (Component menu : shell.frame().getJMenuBar().getComponents()) {
      for (Component entry : ((JMenu) menu).getMenuComponents()) {
        if (entry instanceof JMenuItem item && item.getAccelerator() != null) {
          KeyStroke key = item.getAccelerator();
          String modifiers = InputEvent.getModifiersExText(key.getModifiers());
          String plus = modifiers.isEmpty() ? "" : "+";
          addShortcut(
              list, item.getText(), modifiers + plus + KeyEvent.getKeyText(key.getKeyCode()));
        }
      }
    }
    shell.dialogs().tell("Keyboard shortcuts", list);
  }

  private static void addShortcut(JPanel list, String what, String keys) {
    list.add(new JLabel(what.replace("…", "")));
    list.add(Ui.styled(new JLabel(keys), "muted"));
  }

  private static void about(Shell shell) {
    String version = Shell.class.getPackage().getImplementationVersion();
    JPanel about = Ui.panel("insets 8 24 8 24, wrap", "[center]", "");
    about.add(new JLabel(Logo.icon(72)));
    about.add(Ui.label("Trefoil " + Objects.requireNonNullElse(version, ""), "title"));
    about.add(new JLabel("Elliptic-curve cryptography that you can both read and ship."));
    shell.dialogs().tell("About Trefoil", about);
  }
}
