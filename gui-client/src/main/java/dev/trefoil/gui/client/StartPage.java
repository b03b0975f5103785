package dev.trefoil.gui.client;

import dev.trefoil.gui.widget.Command;
import dev.trefoil.gui.widget.Prose;
import dev.trefoil.gui.widget.Stack;
import dev.trefoil.gui.widget.Ui;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** The demo's first page: a few things to try, each a button and what it will show. */
final class StartPage {
  static final String TITLE = "Start";

  private final Stack stack = new Stack("insets 16 16 12 16, gapy 10");
  private boolean first = true;

  StartPage() {
    stack.add(Ui.label("Can four multipliers speed up an elliptic curve?", "title"));
    stack.add(
        new Prose(
            "Alkhatib and Aldalbahy say that four threads do. This client is paired with the server"
                + " beside it, and together they put that to the test. The demo's keys and messages"
                + " go when you close it.",
            "muted"));
  }

  /** Adds a thing to try, after the others. */
  StartPage offer(Command command, String what) {
    JPanel card = Ui.card("insets 8 10 8 10, gapx 14", "[184!,fill][0:0,grow,fill]", "[center]");
    card.add(first ? command.primaryButton() : command.button());
    card.add(new Prose(what, "plain"));
    stack.add(card);
    first = false;
    return this;
  }

  JComponent view() {
    JPanel page = Ui.panel("insets 0", "[0:0,grow,fill]", "[0:0,grow,fill]");
    page.setOpaque(true);
    page.add(Ui.scroll(stack), "width 0:0, height 0:0");
    return page;
  }
}
