package dev.trefoil.gui.shell;

import com.formdev.flatlaf.util.UIScale;
import dev.trefoil.gui.widget.Command;
import dev.trefoil.gui.widget.Prose;
import dev.trefoil.gui.widget.Tone;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.gui.widget.Wording;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import javax.swing.BorderFactory;
import javax.swing.JDialog;
import javax.swing.JEditorPane;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import javax.swing.WindowConstants;
import javax.swing.event.HyperlinkEvent;
import javax.swing.text.BadLocationException;
import javax.swing.text.Element;
import javax.swing.text.html.HTMLDocument;

/** Shows the {@link Manual} in a window of its own, beside which the work goes on. */
public final class ManualWindow {
  /** The page that lists all others. */
  public static final String CONTENTS = "README.md#manual";

  /** The page about the windows. */
  public static final String DESKTOP = "docs/guide/desktop.md";

  /** The page that follows the demo's start page. */
  public static final String LESSON = "docs/guide/lesson.md";

  private static final String STYLE =
      """
      <style>
      h1 {font-size: 150%%} h2 {font-size: 125%%; margin-top: 16px} h3 {font-size: 110%%}
      p {margin-top: 8px} ul, ol {margin-left: 22px} li {margin-top: 3px} table {margin-top: 8px}
      a {color: %s} pre {background: %s; padding: 6px; margin-top: 8px}
      th {text-align: left} th, td {padding: 4px 12px 4px 0; border-bottom: 1px solid %s}
      </style>
      """;

  /** Shrinks pictures without dropping rows of pixels. */
  @SuppressWarnings("serial")
  private static final class SmoothPane extends JEditorPane {
    SmoothPane() {
      super("text/html", "");
    }

    @Override
    protected void paintComponent(Graphics graphics) {
      ((Graphics2D) graphics)
          .setRenderingHint(
              RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BICUBIC);
      super.paintComponent(graphics);
    }
  }

  private final JDialog dialog;
  private final JEditorPane text = Ui.named(new SmoothPane(), "Page");
  private final Prose problem = Prose.value("Problem", "", "bad small");
  private final Deque<URI> history = new ArrayDeque<>();
  private final Command back = new Command("Back", this::back);

  private ManualWindow(JFrame owner, Path folder) {
    dialog = new JDialog(owner, "Trefoil's manual");
    dialog.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
    text.setEditable(false);
    text.putClientProperty(JEditorPane.HONOR_DISPLAY_PROPERTIES, true);
    text.setBorder(BorderFactory.createEmptyBorder(4, 18, 18, 18));
    text.addHyperlinkListener(this::follow);
    text.addPropertyChangeListener("UI", event -> SwingUtilities.invokeLater(this::restyle));
    JPanel bar = Ui.panel("insets 6 12 6 12, gapx 4", "[][]12[0:0,grow,fill]", "");
    bar.add(back.button());
    bar.add(new Command("Contents", () -> visit(folder.toUri().resolve(CONTENTS))).button());
    bar.add(problem);
    dialog.add(bar, BorderLayout.NORTH);
    dialog.add(Ui.scroll(text), BorderLayout.CENTER);
    new Command("Close", dialog::dispose).bind(text, "ESCAPE");
    Rectangle screen = owner.getGraphicsConfiguration().getBounds();
    dialog.setSize(
        Math.min(UIScale.scale(780), Math.max(UIScale.scale(640), screen.width / 2)),
        owner.getHeight());
    dialog.setLocation(
        Math.min(owner.getX() + owner.getWidth(), screen.x + screen.width - dialog.getWidth()),
        owner.getY());
  }

  /** Opens a page, or says in the window why it cannot. */
  public static void open(Shell shell, String page) {
    shell
        .jobs()
        .run(
            "Opening the manual",
            gauge -> Manual.folder(),
            folder -> {
              ManualWindow window = new ManualWindow(shell.frame(), folder);
              window.visit(folder.toUri().resolve(page));
              window.dialog.setVisible(true);
              window.text.requestFocusInWindow();
            });
  }

  private void follow(HyperlinkEvent event) {
    if (HyperlinkEvent.EventType.ACTIVATED.equals(event.getEventType())) {
      URI link = URI.create(event.getDescription());
      if (link.isAbsolute()) {
        Ui.copy(link.toString());
        problem.display("That page is on the web. Its address is now on the clipboard.");
      } else {
        visit(history.element().resolve(link));
      }
    }
  }

  private void back() {
    history.pop();
    visit(history.pop());
  }

  private void restyle() {
    if (!history.isEmpty()) {
      visit(history.pop());
    }
  }

  private void visit(URI place) {
    try {
      String html = Manual.html(Path.of(URI.create("file:" + place.getRawPath())));
      text.setDocument(text.getEditorKit().createDefaultDocument());
      text.setText("<html><head>" + style() + "</head><body>" + html + "</body></html>");
      text.setCaretPosition(0);
      history.push(place);
      problem.display("");
      SwingUtilities.invokeLater(() -> reveal(Objects.requireNonNullElse(place.getFragment(), "")));
    } catch (IOException e) {
      problem.display(Wording.failure(e));
    }
    back.setEnabled(history.size() > 1);
  }

  private void reveal(String id) {
    Element heading = ((HTMLDocument) text.getDocument()).getElement(id);
    if (heading != null) {
      try {
        dialog.validate();
        int top = (int) text.modelToView2D(heading.getStartOffset()).getY();
        text.scrollRectToVisible(new Rectangle(0, top, 1, text.getVisibleRect().height));
      } catch (BadLocationException e) {
        throw new IllegalStateException(e);
      }
    }
  }

  private static String style() {
    return STYLE.formatted(
        css(Tone.ACCENT.color()),
        css(UIManager.getColor("Trefoil.surface")),
        css(UIManager.getColor("Separator.foreground")));
  }

  private static String css(Color color) {
    return "#%06x".formatted(color.getRGB() & 0xffffff);
  }
}
