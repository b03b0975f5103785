package dev.trefoil.gui.widget;

import java.awt.Component;
import java.awt.Toolkit;
import java.awt.event.ActionEvent;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import javax.swing.AbstractAction;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.KeyStroke;

/** One thing that a user can do. Its button, menu item and shortcut share it. */
@SuppressWarnings("serial")
public final class Command extends AbstractAction {
  private final Runnable work;

  /** Makes a command without a shortcut. */
  public Command(String name, Runnable work) {
    super(name);
    this.work = work;
  }

  /** Adds a shortcut: this key with Ctrl, or with Command on a Mac. */
  public Command key(int keyCode) {
    return key(keyCode, 0);
  }

  /** Adds a shortcut that needs further modifiers. */
  public Command key(int keyCode, int modifiers) {
    int menuKey = Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx();
    putValue(ACCELERATOR_KEY, KeyStroke.getKeyStroke(keyCode, menuKey | modifiers));
    return this;
  }

  /** Adds a tool tip, which is also what a screen reader says about it. */
  public Command tip(String text) {
    putValue(SHORT_DESCRIPTION, text);
    return this;
  }

  public void rename(String name) {
    putValue(NAME, name);
  }

  /** Binds a key, such as "DELETE", while a component has the focus. */
  public void bind(JComponent component, String key) {
    component.getInputMap().put(KeyStroke.getKeyStroke(key), this);
    component.getActionMap().put(this, this);
  }

  /** Has Enter run this anywhere in a finished form, except in a list that is open. */
  public void runOnEnter(JComponent form) {
    KeyStroke enter = KeyStroke.getKeyStroke("ENTER");
    form.getInputMap(JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT).put(enter, this);
    form.getActionMap().put(this, this);
    for (Component part : form.getComponents()) {
      if (part instanceof JComboBox<?> list) {
        // A list takes Enter even while it is closed.
        list.addKeyListener(
            new KeyAdapter() {
              @Override
              public void keyPressed(KeyEvent event) {
                if (enter.equals(KeyStroke.getKeyStrokeForEvent(event)) && !list.isPopupVisible()) {
                  event.consume();
                  run();
                }
              }
            });
      }
    }
  }

  /** Returns a button, whose component name is the command's first name. */
  public JButton button() {
    JButton button = new JButton(this);
    button.setName(button.getText());
    return button;
  }

  /** Returns the button for a view's main action. */
  public JButton primaryButton() {
    return Ui.styled(button(), "primary");
  }

  /** Returns a button that shows an outline only under the pointer. */
  public JButton quietButton() {
    return Ui.quiet(button());
  }

  /** Does the work, unless the command is disabled. */
  public void run() {
    if (isEnabled()) {
      work.run();
    }
  }

  @Override
  public void actionPerformed(ActionEvent event) {
    run();
  }
}
