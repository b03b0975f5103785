package dev.trefoil.messaging.mailbox;

import dev.trefoil.messaging.home.HomeFile;
import dev.trefoil.messaging.home.Store;
import dev.trefoil.messaging.records.Fingerprint;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** A folder with one folder for each peer, and in it one file for each message id. */
final class PeerFolders {
  private final Path root;

  PeerFolders(Store store, HomeFile place) {
    root = store.path(place);
  }

  Path folder(Fingerprint peer) {
    return root.resolve(peer.hex());
  }

  Path file(Fingerprint peer, String id) {
    return folder(peer).resolve(id);
  }

  List<Fingerprint> peers() throws IOException {
    return Store.names(root).stream().filter(n -> isHex(n, 64)).map(Fingerprint::new).toList();
  }

  /** Returns a peer's message ids, passing over files that other programs left. */
  List<String> ids(Fingerprint peer) throws IOException {
    return Store.names(folder(peer)).stream().filter(name -> isHex(name, 32)).toList();
  }

  List<Path> files() throws IOException {
    List<Path> files = new ArrayList<>();
    for (Fingerprint peer : peers()) {
      ids(peer).forEach(id -> files.add(file(peer, id)));
    }
    return files;
  }

  private static boolean isHex(String name, int digits) {
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if (!HexFormat.isHexDigit(c) || (c >= 'A' && c <= 'F')) {
        return false;
      }
    }
    return name.length() == digits;
  }

  /** Returns the one item whose id starts with what the user typed. */
  static <T> T pick(List<T> items, Function<T, String> id, String typed, String what) {
    String prefix = typed.strip().toLowerCase(Locale.ROOT);
    List<T> found = items.stream().filter(item -> id.apply(item).startsWith(prefix)).toList();
    if (found.isEmpty() || prefix.isEmpty()) {
      throw new IllegalArgumentException("no " + what + " has the id '" + typed + "'");
    }
    if (found.size() > 1) {
      throw new IllegalArgumentException("'" + typed + "' fits several ids; give more digits");
    }
    return found.get(0);
  }
}
