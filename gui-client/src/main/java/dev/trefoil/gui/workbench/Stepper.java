package dev.trefoil.gui.workbench;

import dev.trefoil.gui.widget.Command;
import dev.trefoil.gui.widget.Ui;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;
import javax.swing.Timer;

/** Back, Next, Play and a slider, for going through steps numbered from 0. */
final class Stepper {
  private static final int PLAY_MILLIS = 700;

  private final JPanel panel = Ui.panel("insets 0, gapx 6", "[][][][40:40,grow,fill][]", "");
  private final JSlider slider;
  private final JLabel position;
  private final Command back = new Command("Back", () -> moveTo(step() - 1));
  private final Command next = new Command("Next", () -> moveTo(step() + 1));
  private final Command play = new Command("Play", this::toggle);
  private final Timer timer = new Timer(PLAY_MILLIS, event -> tick());
  private final IntConsumer listener;
  private boolean quiet;

  Stepper(String noun, IntConsumer listener) {
    this.listener = listener;
    slider = Ui.named(new JSlider(0, 0, 0), noun);
    slider.setOpaque(false);
    slider.addChangeListener(event -> moved());
    position = Ui.named(Ui.styled(new JLabel(" "), "muted"), "Position");
    panel.add(back.button());
    panel.add(next.button());
    panel.add(play.button(), "wmin 72");
    panel.add(slider);
    panel.add(position, "wmin 84");
    clear();
  }

  /** Starts over with steps 0 to {@code last}, and calls back with the current one. */
  void reset(int last, int current) {
    clear();
    quiet = true;
    slider.getModel().setRangeProperties(current, 0, 0, last, false);
    quiet = false;
    slider.setEnabled(true);
    play.setEnabled(last > 0);
    moved();
  }

  /** Disables the controls until the next {@link #reset}. */
  void clear() {
    stop();
    slider.setEnabled(false);
    Stream.of(back, next, play).forEach(command -> command.setEnabled(false));
    describe(" ");
  }

  int step() {
    return slider.getValue();
  }

  void moveTo(int step) {
    slider.setValue(step);
  }

  /** Says where the user is, beside the slider. */
  void describe(String text) {
    position.setText(text);
  }

  private void moved() {
    if (!quiet && slider.isEnabled()) {
      back.setEnabled(step() > 0);
      next.setEnabled(step() < slider.getMaximum());
      listener.accept(step());
    }
  }

  private void toggle() {
    if (timer.isRunning()) {
      stop();
      return;
    }
    if (!next.isEnabled()) {
      moveTo(0);
    }
    play.rename("Pause");
    timer.start();
  }

  private void tick() {
    next.run();
    if (!next.isEnabled() || !panel.isShowing()) {
      stop();
    }
  }

  private void stop() {
    timer.stop();
    play.rename("Play");
  }

  JComponent view() {
    return panel;
  }
}
