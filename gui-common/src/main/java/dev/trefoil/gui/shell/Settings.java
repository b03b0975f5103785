package dev.trefoil.gui.shell;

import dev.trefoil.gui.widget.Theme;
import dev.trefoil.messaging.home.Home;
import dev.trefoil.messaging.home.Store;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Function;
import javax.swing.JComboBox;

/** What a window remembers, in a file in its home. Losing that file loses only convenience. */
public final class Settings {
  private static final String VERSION = "1";

  private final Store store;
  private final Path file;
  private final Properties values = new Properties();

  /** Reads a home's settings. A file that is damaged or of another version counts as empty. */
  public Settings(Home home) {
    store = home.store();
    file = home.folder().resolve("window.properties");
    try (InputStream in = Files.newInputStream(file)) {
      values.load(in);
    } catch (IOException | IllegalArgumentException missingOrDamaged) {
      values.clear();
    }
    if (!VERSION.equals(values.getProperty("version"))) {
      values.clear();
      values.setProperty("version", VERSION);
    }
  }

  public String get(String name, String otherwise) {
    return values.getProperty(name, otherwise);
  }

  /** Returns a parsed value, unless it is missing or the parser refuses it. */
  public <T> Optional<T> read(String name, Function<String, T> parser) {
    try {
      return Optional.ofNullable(values.getProperty(name)).map(parser);
    } catch (IllegalArgumentException damaged) {
      return Optional.empty();
    }
  }

  /** Changes a value in memory. */
  public void put(String name, Object value) {
    values.setProperty(name, value.toString());
  }

  /** Selects in a list what was last selected, and remembers each later choice. */
  public void remember(String name, JComboBox<?> list) {
    for (int i = 0; i < list.getItemCount(); i++) {
      if (list.getItemAt(i).toString().equals(get(name, ""))) {
        list.setSelectedIndex(i);
      }
    }
    list.addActionListener(event -> put(name, String.valueOf(list.getSelectedItem())));
  }

  void applyTheme() {
    read("theme", Theme::valueOf).orElse(Theme.current()).apply();
  }

  /** Writes the file. */
  public synchronized void save() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    values.store(bytes, "What the Trefoil window remembers");
    store.write(file, bytes.toByteArray());
  }
}
