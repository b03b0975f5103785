package dev.trefoil.gui.widget;

import java.awt.Dimension;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import javax.swing.BorderFactory;
import javax.swing.JTextArea;
import javax.swing.text.DefaultCaret;

/** Read-only text that wraps, can be selected, and runs in the direction of its first letter. */
@SuppressWarnings("serial")
public final class Prose extends JTextArea {
  /** Makes text that the focus skips, such as an explanation. */
  public Prose(String text, String styles) {
    setEditable(false);
    setFocusable(false);
    setLineWrap(true);
    setWrapStyleWord(true);
    setOpaque(false);
    setBorder(BorderFactory.createEmptyBorder());
    Ui.styled(this, styles);
    Ui.letTabLeave(this);
    display(text);
    // The height depends on the width, which a layout settles only after it has asked.
    addComponentListener(
        new ComponentAdapter() {
          @Override
          public void componentResized(ComponentEvent event) {
            revalidate();
          }
        });
  }

  /** Makes a named value that the user may copy. */
  public static Prose value(String name, String text, String styles) {
    Prose value = Ui.named(new Prose(text, styles), name);
    value.setFocusable(true);
    return value;
  }

  /** Replaces the text. */
  public void display(String text) {
    Ui.orient(this, text);
    setText(text);
  }

  /** Fixes the size, for a dialog that must know its height before it is laid out. */
  public void wrapAt(int width) {
    setPreferredSize(null);
    setSize(width, Short.MAX_VALUE);
    setPreferredSize(new Dimension(width, getPreferredSize().height));
    setSize(getPreferredSize());
  }

  @Override
  public void updateUI() {
    super.updateUI();
    // Files that are dropped here are for the page around it.
    setDropTarget(null);
    // A caret that follows new text would scroll the page to it.
    if (getCaret() instanceof DefaultCaret caret) {
      caret.setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
    }
  }

  /** A text area otherwise refuses to become narrower than it once was. */
  @Override
  public Dimension getMinimumSize() {
    return new Dimension(0, getPreferredSize().height);
  }
}
