package dev.trefoil.jmh.harness;

import dev.trefoil.support.figures.Figures;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The option {@code --dir DIR}, as a mixin for benchmarks that write large files. */
public final class DiskOption {
  @Option(
      names = "--dir",
      paramLabel = "DIR",
      description = "A folder on the disk to measure. Default: the temporary folder.")
  Path folder = Path.of(System.getProperty("java.io.tmpdir"));

  /**
   * Returns the folder, if it has room for a file of this size, a sealed copy and a third.
   *
   * @throws IllegalArgumentException if it has not, or is no folder to write in
   */
  public Path withRoomFor(long fileBytes) {
    if (!Files.isDirectory(folder) || !Files.isWritable(folder)) {
      throw new IllegalArgumentException(
          folder + " is not a folder that you may write to; give another --dir");
    }
    double needed = 3.01 * (double) fileBytes;
    if ((double) folder.toFile().getUsableSpace() < needed) {
      throw new IllegalArgumentException(
          "%s has less than %s free; give another --dir, or a smaller --size"
              .formatted(folder, Figures.bytes(needed)));
    }
    return folder;
  }
}
