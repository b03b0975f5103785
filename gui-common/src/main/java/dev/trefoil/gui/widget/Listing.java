package dev.trefoil.gui.widget;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JTable;
import javax.swing.SwingConstants;
import javax.swing.event.ListSelectionEvent;
import javax.swing.table.AbstractTableModel;
import javax.swing.table.DefaultTableCellRenderer;
import javax.swing.table.TableColumn;
import org.jspecify.annotations.Nullable;

/** A table of values that keeps its selection when its rows change. */
public final class Listing<T> {
  /**
   * One column.
   *
   * @param width in unscaled pixels; 0 takes the room that is left
   */
  public record Column<T>(String title, int width, Function<T, Cell> cell) {}

  private final List<Column<T>> columns;
  private final Function<T, Object> key;
  private final Model model = new Model();
  private final JTable table;
  private final Placeholder placeholder;
  private List<T> rows = List.of();
  private Runnable selectionChanged = () -> {};
  private boolean replacing;
  private boolean userSelecting;

  /** The key tells which new row stands for an old one. */
  public Listing(String name, Function<T, Object> key, List<Column<T>> columns) {
    this.columns = columns;
    this.key = key;
    table = Ui.named(new JTable(model), name);
    table.setDefaultRenderer(Object.class, new Renderer());
    table.setFillsViewportHeight(true);
    table.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
    table.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
    table.getTableHeader().setReorderingAllowed(false);
    for (int i = 0; i < columns.size(); i++) {
      TableColumn column = table.getColumnModel().getColumn(i);
      column.setHeaderRenderer(this::header);
      int width = UIScale.scale(columns.get(i).width());
      if (width > 0) {
        column.setMinWidth(width);
        column.setMaxWidth(width);
      }
    }
    table.getSelectionModel().addListSelectionListener(this::selectionMoved);
    placeholder = new Placeholder(Ui.scroll(table));
  }

  private Component header(
      JTable owner, Object title, boolean selected, boolean focus, int row, int column) {
    JLabel label =
        (JLabel)
            owner
                .getTableHeader()
                .getDefaultRenderer()
                .getTableCellRendererComponent(owner, title, false, false, row, column);
    label.setHorizontalAlignment(SwingConstants.LEADING);
    return label;
  }

  private void selectionMoved(ListSelectionEvent event) {
    if (!replacing && !event.getValueIsAdjusting()) {
      userSelecting = true;
      selectionChanged.run();
      userSelecting = false;
    }
  }

  /** Tells a selection listener whether the user made the change. */
  public boolean isUserSelecting() {
    return userSelecting;
  }

  /** Calls back when other rows are selected, or the selected ones change. */
  public void onSelection(Runnable listener) {
    selectionChanged = listener;
  }

  /** Replaces the rows. With none, the caller tells the {@link #placeholder} what to say. */
  public void show(List<T> next) {
    if (!next.isEmpty()) {
      placeholder.showContent();
    }
    if (next.equals(rows)) {
      return;
    }
    List<T> before = selected();
    Set<Object> keys = before.stream().map(key).collect(Collectors.toSet());
    replacing = true;
    rows = next;
    model.fireTableDataChanged();
    for (int i = 0; i < rows.size() && !keys.isEmpty(); i++) {
      if (keys.remove(key.apply(rows.get(i)))) {
        table.addRowSelectionInterval(i, i);
      }
    }
    replacing = false;
    if (!before.equals(selected())) {
      selectionChanged.run();
    }
  }

  public List<T> rows() {
    return rows;
  }

  public List<T> selected() {
    return IntStream.of(table.getSelectedRows()).mapToObj(rows::get).toList();
  }

  /** Selects the first row alone, and scrolls to it. */
  public void selectFirst() {
    if (!rows.isEmpty() && !selected().equals(rows.subList(0, 1))) {
      replacing = true;
      table.changeSelection(0, 0, false, false);
      replacing = false;
      selectionChanged.run();
    }
  }

  public JTable table() {
    return table;
  }

  public Placeholder placeholder() {
    return placeholder;
  }

  public JComponent view() {
    return placeholder.view();
  }

  @SuppressWarnings("serial")
  private final class Model extends AbstractTableModel {
    @Override
    public int getRowCount() {
      return rows.size();
    }

    @Override
    public int getColumnCount() {
      return columns.size();
    }

    @Override
    public String getColumnName(int column) {
      return columns.get(column).title();
    }

    @Override
    public Cell getValueAt(int row, int column) {
      return columns.get(column).cell().apply(rows.get(row));
    }
  }

  @SuppressWarnings("serial")
  private static final class Renderer extends DefaultTableCellRenderer {
    @Override
    public Component getTableCellRendererComponent(
        JTable table,
        @Nullable Object value,
        boolean selected,
        boolean focus,
        int row,
        int column) {
      Cell cell = value instanceof Cell given ? given : Cell.of("");
      String text = Wording.line(cell.text());
      super.getTableCellRendererComponent(table, text, selected, false, row, column);
      setForeground(cell.tone().color());
      setIcon(cell.icon());
      int room = table.getColumnModel().getColumn(column).getWidth();
      boolean cut = getPreferredSize().width > room;
      setToolTipText(cut ? text : null);
      if (cut) {
        shorten(text, room);
      }
      return this;
    }

    /** Swing's own ellipsis is lost on text that needs shaping, such as Arabic or emoji. */
    private void shorten(String text, int room) {
      int fits = 0;
      int tooMany = text.codePointCount(0, text.length());
      while (tooMany - fits > 1) {
        int middle = (fits + tooMany) / 2;
        setText(text.substring(0, text.offsetByCodePoints(0, middle)) + "…");
        if (getPreferredSize().width <= room) {
          fits = middle;
        } else {
          tooMany = middle;
        }
      }
      setText(text.substring(0, text.offsetByCodePoints(0, fits)) + "…");
    }
  }
}
