package dev.trefoil.gui.widget;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import java.util.Optional;
import java.util.function.Function;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;

/** A list that, while it is open, gives each item's explanation on a second line. */
@SuppressWarnings("serial")
final class ExplainedList<T> extends JComboBox<T> {
  private static final int MARGINS = 24;

  private final DefaultListCellRenderer plain = new DefaultListCellRenderer();
  private final Function<T, Optional<String>> explanation;

  ExplainedList(Function<T, Optional<String>> explanation) {
    this.explanation = explanation;
    setRenderer(this::item);
  }

  /** Swing asks this for the width of the open list. The closed one is laid out by its bounds. */
  @Override
  public Dimension getSize() {
    JList<T> list = new JList<>();
    Dimension size = super.getSize();
    for (int i = 0; i < getItemCount(); i++) {
      int width = item(list, getItemAt(i), i, false, false).getPreferredSize().width;
      size.width = Math.max(size.width, width + UIScale.scale(MARGINS));
    }
    return size;
  }

  private Component item(
      JList<? extends T> list, T value, int index, boolean selected, boolean focused) {
    Optional<String> words = index < 0 ? Optional.empty() : explanation.apply(value);
    if (words.isEmpty()) {
      return plain.getListCellRendererComponent(list, value, index, selected, focused);
    }
    JPanel item = Ui.panel("insets 0, wrap, gapy 0", "", "");
    item.setOpaque(true);
    item.setBackground(selected ? list.getSelectionBackground() : list.getBackground());
    item.getAccessibleContext().setAccessibleName(value + ". " + words.get());
    JLabel name = new JLabel(String.valueOf(value));
    JLabel line = Ui.styled(new JLabel(words.get()), "small");
    name.setForeground(selected ? list.getSelectionForeground() : list.getForeground());
    line.setForeground(selected ? list.getSelectionForeground() : Tone.MUTED.color());
    item.add(name);
    item.add(line);
    return item;
  }
}
