package dev.trefoil.support;

import dev.trefoil.internal.io.StagedFile;
import java.io.IOException;
import java.nio.file.Path;

/** Writes the small files that users name. */
public final class Outputs {
  private Outputs() {}

  /** Writes a new file that holds no secret, whole or not at all, and returns its name. */
  public static Path write(Path file, byte[] content) throws IOException {
    return StagedFile.write(file, content, false);
  }
}
