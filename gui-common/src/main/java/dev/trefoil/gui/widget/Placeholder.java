package dev.trefoil.gui.widget;

import com.formdev.flatlaf.util.UIScale;
import java.awt.CardLayout;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** Shows a view, or while that is empty, what will appear there and how to get it. */
public final class Placeholder {
  /** A lower view needs all its room for the words. */
  private static final int ROOM_FOR_ICON = 120;

  private final CardLayout cards = new CardLayout();
  private final JPanel panel = new JPanel(cards);
  private final JPanel empty =
      Ui.panel("insets 8, wrap, gapy 2, align center center", "[center]", "");
  private final JLabel icon = new JLabel();
  private List<Object> shown = List.of();

  /** Starts with the view hidden. */
  public Placeholder(JComponent content) {
    panel.setOpaque(false);
    panel.add(empty, "empty");
    panel.add(content, "content");
    panel.addComponentListener(
        new ComponentAdapter() {
          @Override
          public void componentResized(ComponentEvent event) {
            icon.setVisible(panel.getHeight() >= UIScale.scale(ROOM_FOR_ICON));
          }
        });
  }

  public void showContent() {
    cards.show(panel, "content");
  }

  /** Hides the view. The hint breaks only where it has line breaks. */
  public void showEmpty(Glyph glyph, String title, String hint, Command... offers) {
    List<Object> wanted = List.of(glyph, title, hint, List.of(offers));
    if (!wanted.equals(shown)) {
      shown = wanted;
      empty.removeAll();
      icon.setIcon(glyph.icon(Tone.MUTED, 36));
      empty.add(icon, "gapbottom 6");
      empty.add(Ui.styled(new JLabel(title), "heading"));
      hint.lines().forEach(line -> empty.add(Ui.styled(new JLabel(line), "muted")));
      Stream.of(offers).forEach(offer -> empty.add(offer.button(), "gaptop 10"));
      empty.revalidate();
      empty.repaint();
    }
    cards.show(panel, "empty");
  }

  public JComponent view() {
    return panel;
  }
}
