package dev.trefoil.messaging.home;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * The record of which files a home should have: for each, an empty twin at the same path under
 * {@code register/}. A twin appears after its file is durable and goes before it, so no crash
 * leaves a twin alone. It has no byte to rot, and needs no password.
 *
 * <p>Whoever makes a twin, removes a file or declares one missing has that message's {@linkplain
 * Claims#turn turn}. Otherwise a list could enter a file again while another process deletes it.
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

  /** Enters a durable file, unless it has been removed since. */
  void add(Path folder, String id, boolean sync) throws IOException {
    enter(folder.resolve(id), store.claims().turn(id));
    if (sync) {
      syncTwins(folder);
    }
  }

  private void enter(Path file, Closeable turn) throws IOException {
    try (turn) {
      if (Files.exists(file)) {
        expect(file);
      }
    }
  }

  private void syncTwins(Path folder) throws IOException {
    if (Files.isDirectory(twin(folder))) {
      store.disk().syncFolder(twin(folder));
    }
  }

  /** Enters files that were found, whose writer may have died before it synced their folder. */
  void adopt(Path folder, List<String> names) throws IOException {
    if (!names.isEmpty()) {
      store.prepare(folder);
      store.disk().syncFolder(folder);
      for (String id : names) {
        // Whoever has the turn is entering or removing that file.
        Optional<Closeable> turn = store.claims().tryTurn(id);
        if (turn.isPresent()) {
          enter(folder.resolve(id), turn.get());
        }
      }
      syncTwins(folder);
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
