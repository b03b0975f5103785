package dev.trefoil.gui.widget;

import dev.trefoil.support.Explanations;
import java.util.List;
import java.util.function.Function;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JComboBox;

/** A list to choose one value from. While it is open, it shows any {@link Explanations}. */
public final class Choice<T> {
  private record Entry<T>(T value, String label) {
    @Override
    public String toString() {
      return label;
    }
  }

  private final JComboBox<Entry<T>> list;
  private final Function<T, String> label;
  private boolean quiet;

  /** Starts on the first value. */
  public Choice(List<T> values, Function<T, String> label) {
    this.label = label;
    boolean explained = values.stream().anyMatch(value -> Explanations.of(value).isPresent());
    list =
        explained
            ? new ExplainedList<>(entry -> Explanations.of(entry.value()))
            : new JComboBox<>();
    list.setMaximumRowCount(16);
    offer(values);
  }

  /** Replaces the values without calling back. The same label stays chosen if it is still there. */
  public void offer(List<T> values) {
    int same = values.stream().map(label).toList().indexOf(String.valueOf(list.getSelectedItem()));
    DefaultComboBoxModel<Entry<T>> model = new DefaultComboBoxModel<>();
    model.addAll(values.stream().map(value -> new Entry<>(value, label.apply(value))).toList());
    model.setSelectedItem(model.getElementAt(Math.max(0, same)));
    list.setModel(model);
  }

  public T get() {
    return list.getItemAt(list.getSelectedIndex()).value();
  }

  /** Chooses a value without calling back. */
  public void set(T value) {
    quiet = true;
    list.setSelectedItem(new Entry<>(value, label.apply(value)));
    quiet = false;
  }

  /** Shows words in place of any value, so {@link #get} fails until one is chosen again. */
  public void showInstead(String words) {
    quiet = true;
    list.getModel().setSelectedItem(words);
    quiet = false;
  }

  /** Calls back when the user chooses. */
  public void onChange(Runnable listener) {
    list.addActionListener(
        event -> {
          if (!quiet && list.getSelectedIndex() >= 0) {
            listener.run();
          }
        });
  }

  public JComboBox<?> view() {
    return list;
  }
}
