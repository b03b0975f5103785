package dev.trefoil.gui.widget;

import com.formdev.flatlaf.ui.FlatUIUtils;
import java.awt.Graphics;
import java.awt.event.KeyEvent;
import javax.swing.Action;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.text.DefaultEditorKit;
import javax.swing.undo.UndoManager;

/** A box for typing a message. Enter submits it, and Shift+Enter starts a new line. */
@SuppressWarnings("serial")
public final class Editor extends JTextArea {
  private final UndoManager history = new UndoManager();
  private String hint = "";

  /** Makes an empty box of two lines. */
  public Editor(String name, Command submit) {
    super(2, 0);
    Ui.named(this, name);
    setLineWrap(true);
    setWrapStyleWord(true);
    setOpaque(false);
    Ui.letTabLeave(this);
    submit.bind(this, "ENTER");
    getInputMap().put(KeyStroke.getKeyStroke("shift ENTER"), DefaultEditorKit.insertBreakAction);
    getDocument().addUndoableEditListener(history);
    Command undo =
        new Command(
                "Undo",
                () -> {
                  if (history.canUndo()) {
                    history.undo();
                  }
                })
            .key(KeyEvent.VK_Z);
    undo.bind(this, String.valueOf(undo.getValue(Action.ACCELERATOR_KEY)));
    // A document may not be changed from within its own notification.
    Ui.onEdit(this, () -> SwingUtilities.invokeLater(this::followDirection));
  }

  private void followDirection() {
    Ui.orient(this, getText());
    repaint();
  }

  /** Sets what the box says while it is empty. */
  public void setHint(String text) {
    hint = text;
    getAccessibleContext().setAccessibleDescription(text);
    repaint();
  }

  /** Empties the box once a text has left, unless the user has changed it since. */
  public void clearIf(String sent) {
    if (getText().equals(sent)) {
      setText("");
      history.discardAllEdits();
    }
  }

  @Override
  protected void paintComponent(Graphics g) {
    super.paintComponent(g);
    if (getDocument().getLength() == 0) {
      g.setColor(Tone.MUTED.color());
      int baseline = getInsets().top + g.getFontMetrics().getAscent();
      FlatUIUtils.drawString(this, g, hint, getInsets().left, baseline);
    }
  }
}
