package dev.trefoil.gui.shell;

import com.formdev.flatlaf.FlatClientProperties;
import dev.trefoil.gui.widget.Ui;
import java.util.Arrays;
import javax.swing.JPanel;
import javax.swing.JPasswordField;

/** The two fields of a form in which a new password is typed. */
public final class PasswordFields {
  private final JPasswordField first;
  private final JPasswordField again;

  /** Adds them to a form. The hint shows while the first is empty. */
  public PasswordFields(JPanel form, String name, String hint) {
    first = Ui.field(form, name, new JPasswordField(), "");
    first.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, hint);
    again = Ui.field(form, name + " again", new JPasswordField(), "");
  }

  /** Returns the password, which the caller wipes, or throws IllegalArgumentException. */
  public char[] read() {
    char[] password = first.getPassword();
    char[] repeated = again.getPassword();
    boolean same = Arrays.equals(password, repeated);
    Arrays.fill(repeated, '\0');
    if (!same) {
      Arrays.fill(password, '\0');
      throw new IllegalArgumentException("the two passwords differ");
    }
    return password;
  }
}
