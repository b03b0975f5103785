package dev.trefoil.gui.shell;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.trefoil.gui.widget.Theme;
import dev.trefoil.hash.Hash;
import dev.trefoil.messaging.home.Home;
import dev.trefoil.messaging.home.Store;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.swing.JComboBox;

/** What a window remembers, in a file in its home. Losing that file loses only convenience. */
public final class Settings {
  private static final String VERSION = "2";

  /** Starts the last line, which is SHA-256 of all before it. Version 1 has none. */
  private static final String CHECKSUM = "#sha256=";

  private final Store store;
  private final Path file;
  private final Properties values = new Properties();
  private boolean damaged;

  /** Reads a home's settings. A file that is damaged or of another version counts as empty. */
  public Settings(Home home) {
    this(home.store());
  }

  Settings(Store store) {
    this.store = store;
    file = store.root().resolve("window.properties");
    try {
      load(plainLines(Files.readString(file, ISO_8859_1)));
    } catch (NoSuchFileException neverSavedOrReset) {
      values.clear();
    } catch (IOException | IllegalArgumentException e) {
      values.clear();
      damaged = true;
    }
  }

  private void load(String text) throws IOException {
    int last = text.lastIndexOf(CHECKSUM);
    boolean sound = last >= 0 && text.equals(withChecksum(text.substring(0, last)));
    values.load(new StringReader(text));
    Object version = values.remove("version");
    if (!(sound ? VERSION : "1").equals(version)) {
      values.clear();
      damaged = !sound;
    }
  }

  /** Copying a text file between systems may change its line ends, which is no damage. */
  private static String plainLines(String text) {
    return text.lines().filter(line -> !line.isEmpty()).collect(Collectors.joining("\n", "", "\n"));
  }

  private static String withChecksum(String text) {
    return text
        + CHECKSUM
        + HexFormat.of().formatHex(Hash.SHA256.digest(text.getBytes(ISO_8859_1)))
        + "\n";
  }

  /** Returns what to tell the user, if the file was damaged. */
  public Optional<String> fault() {
    return damaged
        ? Optional.of(
            file + " was damaged, so the window's settings and its list of key files start afresh.")
        : Optional.empty();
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
    // The version comes first, so that no cut leaves a value without it.
    String text = "version=" + VERSION + "\n" + bytes.toString(ISO_8859_1);
    store.write(file, withChecksum(plainLines(text)).getBytes(ISO_8859_1));
  }
}
