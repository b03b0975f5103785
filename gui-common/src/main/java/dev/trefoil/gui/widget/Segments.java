package dev.trefoil.gui.widget;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.ButtonGroup;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JToggleButton;

/** A row of buttons, of which one is down. Each shows its value's {@code toString}. */
public final class Segments<T> {
  private final JPanel panel = Ui.panel("insets 0, gap 2", "", "");
  private final List<T> values;
  private T selected;

  /** Starts on the first value. The listener hears of each choice after that. */
  public Segments(List<T> values, Consumer<T> listener) {
    this.values = values;
    selected = values.get(0);
    ButtonGroup group = new ButtonGroup();
    for (T value : values) {
      JToggleButton button = new JToggleButton(value.toString(), value.equals(selected));
      button.putClientProperty(
          FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_BORDERLESS);
      button.addActionListener(
          event -> {
            selected = value;
            listener.accept(value);
          });
      group.add(button);
      panel.add(button);
    }
  }

  public T selected() {
    return selected;
  }

  /** Chooses a value, as a click does. */
  public void select(T value) {
    ((JToggleButton) panel.getComponent(values.indexOf(value))).doClick(0);
  }

  public JComponent view() {
    return panel;
  }
}
