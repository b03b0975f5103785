package dev.trefoil.gui.tools;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.gui.shell.Settings;
import dev.trefoil.keyfile.KeyWriter;
import dev.trefoil.keys.EcSecretKey;
import java.io.IOException;
import java.nio.file.Path;
import java.security.InvalidKeyException;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The key files that a window knows. They stay where their owner keeps them, so forgetting one, or
 * the end of a demo, never destroys a key. It knows no Swing, and its calls may block.
 */
final class Keyring {
  private static final String SETTING = "keys";

  private record CachedKey(long modified, StoredKey key) {}

  private final Settings settings;
  private final Set<Path> files = new LinkedHashSet<>();
  private final Map<Path, CachedKey> seen = new HashMap<>();

  Keyring(Settings settings) {
    this.settings = settings;
    settings.read(SETTING, text -> text.lines().map(Path::of).toList()).ifPresent(files::addAll);
  }

  synchronized List<StoredKey> list() {
    return files.stream().map(this::describe).toList();
  }

  private StoredKey describe(Path file) {
    long modified = file.toFile().lastModified();
    CachedKey last = seen.get(file);
    if (last == null
        || last.modified() != modified
        || last.key().kind() == StoredKey.KeyFileKind.UNUSABLE) {
      last = new CachedKey(modified, StoredKey.describe(file));
      seen.put(file, last);
    }
    return last.key();
  }

  /** Adds a file, or refuses one that holds no usable key. */
  synchronized StoredKey add(Path file) throws IOException, InvalidKeyException {
    StoredKey key = StoredKey.describe(file.toAbsolutePath().normalize());
    if (key.kind() == StoredKey.KeyFileKind.UNUSABLE) {
      throw new InvalidKeyException(key.name() + ": " + key.problem());
    }
    files.add(key.file());
    save();
    return key;
  }

  /** Makes a key in a new file that only its owner can read. An empty password means none. */
  StoredKey make(EllipticCurve curve, Path file, char[] password)
      throws IOException, InvalidKeyException {
    EcSecretKey key = EcSecretKey.generate(curve);
    if (password.length == 0) {
      KeyWriter.write(file, key);
    } else {
      KeyWriter.write(file, key, password);
    }
    return add(file);
  }

  synchronized void forget(Path file) throws IOException {
    files.remove(file);
    seen.remove(file);
    save();
  }

  private void save() throws IOException {
    settings.put(SETTING, files.stream().map(Path::toString).collect(Collectors.joining("\n")));
    settings.save();
  }
}
