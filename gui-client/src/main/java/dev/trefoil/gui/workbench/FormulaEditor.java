package dev.trefoil.gui.workbench;

import com.formdev.flatlaf.FlatClientProperties;
import dev.trefoil.gui.widget.Command;
import dev.trefoil.gui.widget.Ui;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.ScrollPaneConstants;
import javax.swing.text.DefaultCaret;
import javax.swing.undo.CompoundEdit;
import javax.swing.undo.UndoManager;
import org.jspecify.annotations.Nullable;

/** The box that a formula is typed in, with line numbers for its errors, and undo. */
final class FormulaEditor {
  private final JTextArea text = Ui.named(new JTextArea(), "Formula text");
  private final JTextArea numbers = Ui.styled(new JTextArea("1"), "muted");
  private final JScrollPane pane = Ui.scroll(text);
  private final UndoManager history = new UndoManager();
  private @Nullable CompoundEdit replacement;

  FormulaEditor(Command check, Runnable edited) {
    for (JTextArea area : List.of(text, numbers)) {
      area.setOpaque(false);
      area.putClientProperty(FlatClientProperties.STYLE, "font: -1 Monospaced");
    }
    numbers.putClientProperty(FlatClientProperties.MINIMUM_WIDTH, 0);
    numbers.setEditable(false);
    numbers.setFocusable(false);
    if (numbers.getCaret() instanceof DefaultCaret caret) {
      caret.setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
    }
    pane.setRowHeaderView(numbers);
    pane.getRowHeader().setOpaque(false);
    pane.setHorizontalScrollBarPolicy(ScrollPaneConstants.HORIZONTAL_SCROLLBAR_AS_NEEDED);
    Ui.letTabLeave(text);
    text.getDocument()
        .addUndoableEditListener(
            event -> (replacement == null ? history : replacement).addEdit(event.getEdit()));
    Ui.onEdit(text, this::number);
    Ui.onEdit(text, edited);
    for (String key : List.of("ctrl", "meta")) {
      check.bind(text, key + " ENTER");
      new Command("Undo", () -> when(history.canUndo(), history::undo)).bind(text, key + " Z");
      Command redo = new Command("Redo", () -> when(history.canRedo(), history::redo));
      redo.bind(text, key + " shift Z");
      redo.bind(text, key + " Y");
    }
  }

  private static void when(boolean possible, Runnable action) {
    if (possible) {
      action.run();
    }
  }

  private void number() {
    if (numbers.getLineCount() != text.getLineCount()) {
      numbers.setText(
          IntStream.rangeClosed(1, text.getLineCount())
              .mapToObj(String::valueOf)
              .collect(Collectors.joining("\n")));
    }
  }

  String text() {
    return text.getText();
  }

  /** Replaces the text, in one step that can be undone. */
  void replace(String next) {
    CompoundEdit edit = new CompoundEdit();
    replacement = edit;
    text.setText(next);
    replacement = null;
    edit.end();
    history.addEdit(edit);
    text.setCaretPosition(0);
  }

  JComponent view() {
    return pane;
  }
}
