package dev.trefoil.support;

import dev.trefoil.internal.io.SavedText;
import dev.trefoil.internal.io.StagedFile;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Opens the files that users name. */
public final class Inputs {
  /** The most that is read of a text that should hold one invitation, receipt or manifest. */
  public static final int MAX_TEXT_BYTES = 1 << 20;

  private Inputs() {}

  /** Opens a file, a pipe or a device, and refuses a folder by name. */
  public static InputStream open(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new IOException(file + " is a folder; name a file");
    }
    return new FilterInputStream(Files.newInputStream(file)) {
      @Override
      public int read(byte[] bytes, int offset, int length) throws IOException {
        try {
          return in.read(bytes, offset, length);
        } catch (IOException e) {
          throw StagedFile.naming(file, e);
        }
      }
    };
  }

  /** Returns the size of a file, or {@link Progress#UNKNOWN} for a pipe or a device. */
  public static long sizeOf(Path file) throws IOException {
    return Files.isRegularFile(file) ? Files.size(file) : Progress.UNKNOWN;
  }

  /** Reads all of a small input, or refuses it by name once it passes the limit. */
  public static byte[] read(InputStream in, String name, int limit) throws IOException {
    byte[] bytes = in.readNBytes(limit + 1);
    if (bytes.length > limit) {
      throw new IOException(
          "%s is larger than the limit of %d KiB; is it the right file?"
              .formatted(name, limit / 1024));
    }
    return bytes;
  }

  /** Reads all of a small text file, however an editor saved it. */
  public static String readText(Path file, int limit) throws IOException {
    return SavedText.decode(read(file, limit));
  }

  /** Reads all of a small file. */
  public static byte[] read(Path file, int limit) throws IOException {
    try (InputStream in = open(file)) {
      return read(in, file.toString(), limit);
    }
  }
}
