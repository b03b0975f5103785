package dev.trefoil.cli.keys;

import dev.trefoil.cli.frame.CommandFailure;
import dev.trefoil.cli.frame.Terminal;
import dev.trefoil.crypto.Batch;
import dev.trefoil.hash.Hash;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What {@code sign} and {@code verify} share: where each file's signature is, and its digest. */
final class SignedFiles {
  static final String ONE_S = "an Ed25519 signature has only one valid s";

  private SignedFiles() {}

  /**
   * Returns each file's signature file: FILE.sig beside it, or in the folder that the option names,
   * or for a single file the option itself.
   */
  static List<Path> signatures(List<Path> files, @Nullable Path given, String option) {
    boolean folder = given != null && !Terminal.isStandardStream(given) && Files.isDirectory(given);
    if (given != null && !folder) {
      if (files.size() > 1) {
        throw CommandFailure.usage(
            "with several files, " + option + " must be a folder; without it, each has FILE.sig");
      }
      return List.of(given);
    }
    List<Path> signatures = files.stream().map(file -> beside(file, given, option)).toList();
    Map<Path, Path> owners = new HashMap<>();
    for (int i = 0; i < files.size(); i++) {
      Path other = owners.put(signatures.get(i).toAbsolutePath().normalize(), files.get(i));
      if (other != null) {
        throw CommandFailure.usage(
            "%s and %s would share %s; take them in separate calls"
                .formatted(other, files.get(i), signatures.get(i)));
      }
    }
    return signatures;
  }

  private static Path beside(Path file, @Nullable Path folder, String option) {
    if (Terminal.isStandardStream(file)) {
      throw CommandFailure.usage("standard input has no name; give its signature with " + option);
    }
    String name = file.getFileName() + ".sig";
    return folder == null ? file.resolveSibling(name) : folder.resolve(name);
  }

  static byte[] digest(Terminal terminal, Hash hash, Path file) throws IOException {
    try (InputStream in = terminal.open(file)) {
      return hash.digest(in);
    }
  }

  static Batch batch() {
    return Batch.onThreads(Runtime.getRuntime().availableProcessors());
  }
}
