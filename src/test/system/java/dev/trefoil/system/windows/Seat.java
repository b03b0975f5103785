package dev.trefoil.system.windows;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.gui.shell.Shell;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dialog;
import java.awt.Window;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JLabel;
import javax.swing.JMenuItem;
import javax.swing.JTable;
import javax.swing.SwingUtilities;
import javax.swing.TransferHandler;
import javax.swing.text.JTextComponent;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.assertj.swing.core.Robot;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.exception.ComponentLookupException;
import org.assertj.swing.timing.Pause;

/**
 * A user at one window, who finds controls by their accessible names and sees only what is showing.
 * Every step waits until it is possible, so a slow machine makes a test slow, never red.
 */
record Seat(Robot robot, Shell shell) {
  private static final Duration PATIENCE = Duration.ofSeconds(180);

  static void eventually(ThrowingCallable check) {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    for (int tries = 1; ; tries++) {
      try {
        check.call();
        return;
      } catch (AssertionError | ComponentLookupException notYet) {
        if (System.nanoTime() - deadline > 0) {
          throw notYet;
        }
        Pause.pause(Math.min(200, 10 * tries));
      } catch (Throwable e) {
        throw new AssertionError(e);
      }
    }
  }

  static <T> T read(Callable<T> query) {
    return GuiActionRunner.execute(query);
  }

  /** Returns the window's open dialog, or else the window. */
  Window front() {
    return read(() -> frontOf(shell.frame()));
  }

  private static Window frontOf(Window window) {
    return Stream.of(window.getOwnedWindows())
        .filter(owned -> owned instanceof Dialog && owned.isShowing())
        .findFirst()
        .map(Seat::frontOf)
        .orElse(window);
  }

  static Stream<Component> inside(Component root) {
    return Stream.concat(
        Stream.of(root),
        root instanceof Container parent
            ? Stream.of(parent.getComponents()).flatMap(Seat::inside)
            : Stream.of());
  }

  <C extends Component> List<C> all(Class<C> type, String name) {
    Window front = front();
    return read(
        () ->
            inside(front)
                .filter(part -> type.isInstance(part) && part.isShowing())
                .filter(
                    part ->
                        name == null
                            || name.equals(part.getAccessibleContext().getAccessibleName()))
                .map(type::cast)
                .toList());
  }

  <C extends Component> C find(Class<C> type, String name) {
    AtomicReference<C> found = new AtomicReference<>();
    eventually(
        () -> {
          List<C> enabled = all(type, name).stream().filter(part -> read(part::isEnabled)).toList();
          assertThat(enabled)
              .as(
                  "an enabled %s named %s; the notice says: %s",
                  type.getSimpleName(), name, notice())
              .isNotEmpty();
          found.set(enabled.get(0));
        });
    return found.get();
  }

  String notice() {
    return read(
        () ->
            inside(shell.frame())
                .filter(part -> "Notice".equals(part.getName()))
                .map(part -> ((JTextComponent) part).getText())
                .findFirst()
                .orElseThrow());
  }

  void expectNotice(String words) {
    eventually(() -> assertThat(notice()).contains(words));
  }

  /** Returns the texts of the showing labels or text components of a name. */
  List<String> texts(String name) {
    List<JComponent> parts = all(JComponent.class, name);
    return read(() -> parts.stream().flatMap(Seat::textOf).toList());
  }

  private static Stream<String> textOf(JComponent part) {
    if (part instanceof JLabel label) {
      return Stream.ofNullable(label.getText());
    }
    return part instanceof JTextComponent text ? Stream.of(text.getText()) : Stream.of();
  }

  void expect(String name, String words) {
    eventually(() -> assertThat(texts(name)).as(name).anyMatch(text -> text.contains(words)));
  }

  /** Presses a button without the pointer, which a layout that is still moving would miss. */
  Seat press(String name) {
    return press(find(AbstractButton.class, name));
  }

  private Seat press(AbstractButton button) {
    SwingUtilities.invokeLater(() -> button.doClick(0));
    read(() -> true);
    return this;
  }

  /** Waits for a dialog, presses one of its buttons, and waits until it has gone. */
  Seat answer(String name) {
    eventually(() -> assertThat(front()).isInstanceOf(Dialog.class));
    Window dialog = front();
    press(name);
    eventually(() -> assertThat(read(dialog::isDisplayable)).isFalse());
    return this;
  }

  Seat menu(String title, String item) {
    JMenuItem entry =
        read(
            () ->
                Stream.of(shell.menu(title).getMenuComponents())
                    .filter(part -> part instanceof JMenuItem found && found.getText().equals(item))
                    .map(JMenuItem.class::cast)
                    .findFirst()
                    .orElseThrow());
    eventually(() -> assertThat(read(entry::isEnabled)).as(item).isTrue());
    return press(entry);
  }

  Seat tab(String title) {
    return menu("View", title);
  }

  Seat fill(String name, String text) {
    JTextComponent field = find(JTextComponent.class, name);
    GuiActionRunner.execute(() -> field.setText(text));
    return this;
  }

  Seat choose(String name, String item) {
    JComboBox<?> list = find(JComboBox.class, name);
    Callable<OptionalInt> index =
        () ->
            IntStream.range(0, list.getItemCount())
                .filter(i -> list.getItemAt(i).toString().startsWith(item))
                .findFirst();
    eventually(() -> assertThat(read(index)).as(item).isPresent());
    GuiActionRunner.execute(() -> list.setSelectedIndex(index.call().orElseThrow()));
    return this;
  }

  Seat chooseFile(Path file) {
    JFileChooser chooser = find(JFileChooser.class, null);
    GuiActionRunner.execute(
        () -> {
          if (chooser.isMultiSelectionEnabled()) {
            chooser.setSelectedFiles(new File[] {file.toFile()});
          } else {
            chooser.setSelectedFile(file.toFile());
          }
          chooser.approveSelection();
        });
    return this;
  }

  /** Hands files to a component as a drop or a paste does. */
  Seat drop(JComponent target, Path... files) {
    Transferable list =
        new Transferable() {
          @Override
          public DataFlavor[] getTransferDataFlavors() {
            return new DataFlavor[] {DataFlavor.javaFileListFlavor};
          }

          @Override
          public boolean isDataFlavorSupported(DataFlavor flavor) {
            return flavor.isFlavorJavaFileListType();
          }

          @Override
          public Object getTransferData(DataFlavor flavor) {
            return Stream.of(files).map(Path::toFile).toList();
          }
        };
    assertThat(
            read(
                () ->
                    target
                        .getTransferHandler()
                        .importData(new TransferHandler.TransferSupport(target, list))))
        .isTrue();
    return this;
  }

  /** Returns a table's rows, each as its cells joined by bars; none while it is hidden. */
  List<String> rows(String name) {
    return all(JTable.class, name).stream()
        .flatMap(table -> read(() -> rowsOf(table)).stream())
        .toList();
  }

  private static List<String> rowsOf(JTable table) {
    return IntStream.range(0, table.getRowCount())
        .mapToObj(
            row ->
                IntStream.range(0, table.getColumnCount())
                    .mapToObj(column -> table.getValueAt(row, column).toString())
                    .collect(Collectors.joining("|")))
        .toList();
  }

  /** Waits for a row that holds all the words, and selects it. */
  Seat select(String name, String... words) {
    JTable table = find(JTable.class, name);
    eventually(
        () ->
            assertThat(read(() -> selectIn(table, words)))
                .as("%s in %s", List.of(words), rows(name))
                .isTrue());
    return this;
  }

  private static boolean selectIn(JTable table, String... words) {
    List<String> rows = rowsOf(table);
    for (int i = 0; i < rows.size(); i++) {
      if (Stream.of(words).allMatch(rows.get(i)::contains)) {
        table.setRowSelectionInterval(i, i);
        return true;
      }
    }
    return false;
  }
}
