package dev.trefoil.messaging.home;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * The record of which files a home should have: for each, an empty twin at the same path under
 * {@code register/}. A twin appears after its file is durable and goes before it, so no crash
 * leaves a twin alone. It has no byte to rot, and needs neither a lock nor the password.
 */
final class Register {
  private final Store store;

  Register(Store store) {
    this.store = store;
  }

  /** Returns the twin of a file or folder of the home. */
  Path twin(Path file) {
    return store.path(HomeFile.REGISTER).resolve(store.root().relativize(file));
  }

  /** Enters durable files of one folder. */
  void add(Path folder, List<String> names, boolean sync) throws IOException {
    for (String name : names) {
      Path file = folder.resolve(name);
      expect(file);
      if (!Files.exists(file)) {
        // Another process has just removed it.
        remove(file, true);
      }
    }
    if (sync && !names.isEmpty()) {
      store.disk().syncFolder(twin(folder));
    }
  }

  /** Enters files that were found, whose writer may have died before it synced their folder. */
  void adopt(Path folder, List<String> names) throws IOException {
    if (!names.isEmpty()) {
      store.prepare(folder);
      store.disk().syncFolder(folder);
      add(folder, names, true);
    }
  }

  /** Enters a file, whether or not it is there. */
  void expect(Path file) throws IOException {
    Path twin = twin(file);
    store.prepare(Store.folderOf(twin));
    store.disk().append(twin, new byte[0]);
  }

  void remove(Path file, boolean sync) throws IOException {
    Path twin = twin(file);
    if (Files.exists(twin)) {
      store.disk().delete(twin);
      if (sync) {
        store.disk().syncFolder(Store.folderOf(twin));
      }
    }
  }
}
