package dev.trefoil.gui.widget;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Component;
import java.awt.ComponentOrientation;
import java.awt.Dimension;
import java.awt.Insets;
import java.awt.KeyboardFocusManager;
import java.awt.Toolkit;
import java.awt.datatransfer.StringSelection;
import java.awt.font.TextAttribute;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.ScrollPaneConstants;
import javax.swing.SwingUtilities;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import javax.swing.text.JTextComponent;
import net.miginfocom.swing.MigLayout;

/** Makes the ordinary components. Styles are the classes in the theme's FlatLaf.properties. */
public final class Ui {
  private Ui() {}

  /** Gives a component style classes, separated by spaces, in place of any earlier ones. */
  public static <C extends JComponent> C styled(C component, String styles) {
    component.putClientProperty(FlatClientProperties.STYLE_CLASS, styles);
    return component;
  }

  /** Names a component, for screen readers and tests alike. */
  public static <C extends Component> C named(C component, String name) {
    component.setName(name);
    component.getAccessibleContext().setAccessibleName(name);
    return component;
  }

  /** Returns a transparent panel with MigLayout's constraints, where hidden parts take no room. */
  public static JPanel panel(String layout, String columns, String rows) {
    JPanel panel =
        new JPanel(new MigLayout("hidemode 3, novisualpadding, " + layout, columns, rows));
    panel.setOpaque(false);
    return panel;
  }

  /** Returns the background of a tab: one column, as wide as the window. */
  public static JPanel page(String rows) {
    JPanel page = panel("insets 12 16 12 16, wrap, gapy 10", "[0:0,grow,fill]", rows);
    page.setOpaque(true);
    return page;
  }

  /** Returns a panel with a rounded outline. */
  public static JPanel card(String layout, String columns, String rows) {
    JPanel card = styled(panel(layout, columns, rows), "card");
    card.setOpaque(true);
    return card;
  }

  /** Returns a card that one component fills. */
  public static JPanel card(JComponent content) {
    JPanel card = card("insets 0", "[0:0,grow,fill]", "[0:0,grow,fill]");
    card.add(content, "width 0:0, height 60:60");
    return card;
  }

  /** Returns one line of text, which ends in an ellipsis where it does not fit. */
  public static JLabel label(String text, String styles) {
    JLabel label = styled(new JLabel(text), styles);
    label.setMinimumSize(new Dimension(0, label.getPreferredSize().height));
    return label;
  }

  /** Adds a field to a panel, after a label that names it. */
  public static <C extends JComponent> C field(JPanel panel, String name, C field, String place) {
    JLabel label = styled(new JLabel(name), "muted");
    label.setLabelFor(field);
    panel.add(label);
    panel.add(named(field, name), place);
    return field;
  }

  /** Has a button show its outline only under the pointer. */
  public static JButton quiet(JButton button) {
    button.putClientProperty(
        FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_BORDERLESS);
    button.setMargin(new Insets(3, 7, 3, 7));
    return styled(button, "accent");
  }

  /** Returns a text field that shows a hint while it is empty. */
  public static JTextField input(String hint) {
    JTextField field = new JTextField();
    field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, hint);
    return field;
  }

  /** Returns a scroll pane without a border, which scrolls only up and down. */
  public static JScrollPane scroll(JComponent content) {
    JScrollPane pane = new JScrollPane(content);
    pane.setHorizontalScrollBarPolicy(ScrollPaneConstants.HORIZONTAL_SCROLLBAR_NEVER);
    pane.setBorder(BorderFactory.createEmptyBorder());
    pane.setOpaque(false);
    pane.getViewport().setOpaque(false);
    return pane;
  }

  /** Calls back after each change to a text. */
  public static void onEdit(JTextComponent text, Runnable changed) {
    text.getDocument()
        .addDocumentListener(
            new DocumentListener() {
              @Override
              public void insertUpdate(DocumentEvent event) {
                changed.run();
              }

              @Override
              public void removeUpdate(DocumentEvent event) {
                changed.run();
              }

              @Override
              public void changedUpdate(DocumentEvent event) {}
            });
  }

  /** Lets Tab leave a text area, as it leaves every other control. */
  public static void letTabLeave(JTextArea area) {
    area.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
    area.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
  }

  /** Aligns a text by its first letter. Each paragraph still runs in its own direction. */
  static void orient(JTextArea area, String text) {
    ComponentOrientation wanted = Wording.direction(text);
    if (wanted.isLeftToRight() != area.getComponentOrientation().isLeftToRight()) {
      area.setComponentOrientation(wanted);
    }
    if (area.getDocument().getProperty(TextAttribute.RUN_DIRECTION) != null) {
      area.getDocument().putProperty(TextAttribute.RUN_DIRECTION, null);
    }
  }

  /** Runs something on the event thread, and waits for its result. Call it from another thread. */
  public static <T> T onEventThread(Supplier<T> work) {
    return CompletableFuture.supplyAsync(work, SwingUtilities::invokeLater).join();
  }

  /** Puts text on the clipboard. */
  public static void copy(String text) {
    Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(text), null);
  }
}
