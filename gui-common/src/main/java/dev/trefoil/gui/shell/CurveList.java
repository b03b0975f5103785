package dev.trefoil.gui.shell;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.gui.widget.Choice;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.support.Curves;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;

/**
 * A list of the {@link Curves}, whose last entry asks for one of the user's own. All lists in a
 * window offer the same own curves, and its settings keep them.
 */
public final class CurveList {
  /** A curve as {@link Curves#text} writes it, which stays unread until it is chosen. */
  private record Entry(String text, String label) {}

  private static final Entry ASK = new Entry("", "Your own…");
  private static final String OWN = "own-curves";
  private static final int MOST_OWN = 12;

  private final Shell shell;
  private final Choice<Entry> choice;
  private final List<Runnable> listeners = new ArrayList<>();
  private List<Entry> entries = List.of();
  private String own = "";
  private String instead = "";
  private EllipticCurve chosen = Curves.parse(Curves.names().get(0));

  /** Starts on the first toy curve. */
  public CurveList(Shell shell) {
    this.shell = shell;
    choice = new Choice<>(List.of(ASK), Entry::label);
    choice.onChange(this::picked);
    view()
        .addHierarchyListener(
            event -> {
              if (view().isShowing() && !own.equals(shell.settings().get(OWN, ""))) {
                list();
              }
            });
    set(chosen);
  }

  /** Returns the chosen curve, which has a base point. */
  public EllipticCurve get() {
    return chosen;
  }

  /** Chooses a curve without calling back, and adds it to the user's own if it is new. */
  public void set(EllipticCurve curve) {
    chosen = curve;
    instead = "";
    list();
  }

  /** Shows words in place of the curve, while a page uses another, until one is chosen or set. */
  public void showInstead(String words) {
    instead = words;
    choice.showInstead(words);
  }

  private void list() {
    EllipticCurve curve = chosen;
    String text = Curves.text(curve);
    List<String> lines = new ArrayList<>(shell.settings().get(OWN, "").lines().toList());
    if (Curves.name(curve).isEmpty() && lines.stream().noneMatch(l -> l.startsWith(text + " "))) {
      lines.add(text + " " + freeLabel(Curves.label(curve), lines));
      lines = lines.subList(Math.max(0, lines.size() - MOST_OWN), lines.size());
      shell.settings().put(OWN, String.join("\n", lines));
    }
    own = shell.settings().get(OWN, "");
    entries =
        Stream.of(
                Curves.names().stream().map(name -> new Entry(name, name)),
                lines.stream().map(line -> line.split(" ", 2)).map(CurveList::entry),
                Stream.of(ASK))
            .flatMap(part -> part)
            .toList();
    choice.offer(entries);
    entries.stream().filter(entry -> entry.text().equals(text)).forEach(choice::set);
    if (!instead.isEmpty()) {
      choice.showInstead(instead);
    }
  }

  private static Entry entry(String[] textAndLabel) {
    return new Entry(textAndLabel[0], textAndLabel[textAndLabel.length - 1]);
  }

  private static String freeLabel(String label, List<String> lines) {
    return Stream.iterate(1, i -> i + 1)
        .map(i -> i == 1 ? label : label + " (" + i + ")")
        .filter(free -> lines.stream().noneMatch(line -> line.endsWith(" " + free)))
        .findFirst()
        .orElseThrow();
  }

  /** Chooses what was last chosen under this name, and remembers each later choice. */
  public void remember(String name) {
    shell.settings().read(name, Curves::parse).ifPresent(this::set);
    onChange(() -> shell.settings().put(name, Curves.text(chosen)));
  }

  /** Calls back when the user has chosen a curve. */
  public void onChange(Runnable listener) {
    listeners.add(listener);
  }

  private void picked() {
    Entry entry = choice.get();
    if (entry.equals(ASK)) {
      // The open list must close before a dialog blocks the window.
      SwingUtilities.invokeLater(
          () -> {
            list();
            ask().ifPresent(this::adopt);
          });
    } else {
      chosen = Curves.parse(entry.text());
      instead = "";
      listeners.forEach(Runnable::run);
    }
  }

  private void adopt(EllipticCurve curve) {
    set(curve);
    listeners.forEach(Runnable::run);
  }

  private Optional<EllipticCurve> ask() {
    JPanel form =
        Dialogs.form(
            """
            Write dik:P,A for y² = x³ + 3A(x + 1)² mod P, or weierstrass:P,A,B for \
            y² = x³ + Ax + B mod P. For example: weierstrass:17,2,2

            Add the base point as ,GX,GY if you have one in mind. A P of more than 20 bits needs \
            ,GX,GY,N,H: the base point, its order and the cofactor. You may also paste what \
            trefoil lab generate printed.""");
    JTextArea text = Ui.styled(Ui.named(new JTextArea(5, 0), "Your curve"), "code");
    text.setLineWrap(true);
    text.setText(Curves.name(chosen).isEmpty() ? Curves.text(chosen) : "");
    Ui.letTabLeave(text);
    text.addHierarchyListener(event -> SwingUtilities.invokeLater(text::requestFocusInWindow));
    form.add(new JScrollPane(text), "span, growx, width 0:0");
    return shell
        .dialogs()
        .ask("Your own curve", form, "Use it", () -> Curves.parse(text.getText()));
  }

  public JComboBox<?> view() {
    return choice.view();
  }
}
