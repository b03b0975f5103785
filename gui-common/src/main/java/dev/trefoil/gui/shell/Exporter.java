package dev.trefoil.gui.shell;

import dev.trefoil.gui.widget.Command;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.support.figures.Sheet;
import dev.trefoil.support.figures.SheetFormat;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.JCheckBox;
import javax.swing.JPanel;
import javax.swing.filechooser.FileNameExtensionFilter;

/** Saves what a view shows: as SVG or PNG, with or without its title, or its data as CSV. */
public final class Exporter {
  private static final String FORMAT = "export.format";
  private static final String TITLED = "export.title";

  private final Shell shell;
  private final Command command =
      new Command("Export…", this::export)
          .tip("Save this figure as SVG or PNG, or its data as CSV");
  private String name = "";
  private Optional<Supplier<Sheet>> figure = Optional.empty();

  /** Starts with nothing to export. */
  public Exporter(Shell shell) {
    this.shell = shell;
    withdraw();
  }

  /** Returns the command, which is enabled while a figure is on offer. */
  public Command command() {
    return command;
  }

  /**
   * Offers a figure.
   *
   * @param fileName what the file chooser suggests, without an extension
   * @param sheet runs off the event thread, so it must read no component
   */
  public void offer(String fileName, Supplier<Sheet> sheet) {
    name = fileName;
    figure = Optional.of(sheet);
    command.setEnabled(true);
  }

  /** Leaves nothing to export. */
  public void withdraw() {
    figure = Optional.empty();
    command.setEnabled(false);
  }

  private void export() {
    Supplier<Sheet> sheet = figure.orElseThrow();
    Settings settings = shell.settings();
    List<SheetFormat> formats = List.of(SheetFormat.values());
    int last = formats.indexOf(settings.read(FORMAT, SheetFormat::valueOf).orElse(SheetFormat.SVG));
    List<FileNameExtensionFilter> kinds =
        formats.stream()
            .map(each -> new FileNameExtensionFilter(each.description(), each.extension()))
            .toList();
    JCheckBox titled =
        new JCheckBox("With its title", settings.read(TITLED, Boolean::valueOf).orElse(true));
    JPanel options = Ui.panel("insets 0 8 0 0", "", "[top]");
    options.add(titled);
    Optional<Path> file = shell.dialogs().newFile("Export", name, kinds, last, options);
    if (file.isPresent()) {
      SheetFormat format = SheetFormat.of(file.get());
      boolean headed = titled.isSelected();
      settings.put(FORMAT, format);
      settings.put(TITLED, headed);
      shell
          .jobs()
          .run(
              "Exporting",
              gauge -> format.save(headed ? sheet.get().headed() : sheet.get(), file.get()),
              saved -> shell.notices().good("Saved " + saved));
    }
  }
}
