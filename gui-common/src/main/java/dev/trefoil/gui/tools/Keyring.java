package dev.trefoil.gui.tools;

import dev.trefoil.gui.shell.Settings;
import dev.trefoil.keyfile.KeyWriter;
import dev.trefoil.support.KeyCurve;
import dev.trefoil.support.MissingCurveException;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The key files that a window knows. They stay where their owner keeps them, so forgetting one, or
 * the end of a demo, never destroys a key. It knows no Swing, and its calls may block.
 */
final class Keyring {
  private static final String SETTING = "keys";

  /** With a file's name after it, the setting that holds the curve of a bare key. */
  private static final String CURVE_OF = "curve of ";

  private record CachedKey(long modified, StoredKey key) {}

  private final Settings settings;

  /** Kept as text, so that a name which this locale cannot spell stays on the list. */
  private final Set<String> files = new LinkedHashSet<>();

  private final Map<String, CachedKey> seen = new HashMap<>();

  Keyring(Settings settings) {
    this.settings = settings;
    settings.get(SETTING, "").lines().forEach(files::add);
  }

  synchronized List<StoredKey> list() {
    return files.stream().map(this::describe).toList();
  }

  private StoredKey describe(String name) {
    try {
      Path file = Path.of(name);
      long modified = file.toFile().lastModified();
      CachedKey last = seen.get(name);
      if (last == null || last.modified() != modified) {
        last = new CachedKey(modified, StoredKey.of(file, settings.get(CURVE_OF + name, "")));
        seen.put(name, last);
      }
      return last.key();
    } catch (IOException | InvalidKeyException | IllegalArgumentException e) {
      return StoredKey.unusable(spellable(name), e);
    }
  }

  private static Path spellable(String name) {
    try {
      return Path.of(name);
    } catch (InvalidPathException beyondTheLocale) {
      return Path.of(name.replaceAll("[^ -~]", "_"));
    }
  }

  /**
   * Adds a file, or refuses one that holds no usable key.
   *
   * @param bareCurve empty unless the user was asked for it
   * @throws MissingCurveException if the user must be
   */
  synchronized StoredKey add(Path given, String bareCurve) throws IOException, InvalidKeyException {
    Path file = given.toAbsolutePath().normalize();
    if (file.toString().lines().count() > 1) {
      throw new InvalidKeyException(file + " has a line break in its name; rename it");
    }
    StoredKey key;
    try {
      key = StoredKey.of(file, bareCurve);
    } catch (MissingCurveException e) {
      throw e;
    } catch (InvalidKeyException e) {
      throw new InvalidKeyException(file.getFileName() + ": " + e.getMessage(), e);
    }
    files.add(file.toString());
    seen.remove(file.toString());
    if (!bareCurve.isEmpty()) {
      settings.put(CURVE_OF + file, bareCurve);
    }
    save();
    return key;
  }

  /** Makes a key in a new file that only its owner can read. An empty password means none. */
  StoredKey make(KeyCurve curve, Path file, char[] password)
      throws IOException, InvalidKeyException {
    PrivateKey key = curve.generate();
    if (password.length == 0) {
      KeyWriter.write(file, key);
    } else {
      KeyWriter.write(file, key, password);
    }
    return add(file, "");
  }

  synchronized void forget(Path file) throws IOException {
    files.removeIf(name -> spellable(name).equals(file));
    seen.remove(file.toString());
    save();
  }

  private void save() throws IOException {
    settings.put(SETTING, String.join("\n", files));
    settings.save();
  }
}
