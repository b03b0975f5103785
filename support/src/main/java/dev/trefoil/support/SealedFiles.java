package dev.trefoil.support;

import dev.trefoil.internal.io.Disk;
import dev.trefoil.internal.io.StagedFile;
import dev.trefoil.sealed.Opener;
import dev.trefoil.sealed.Sealer;
import dev.trefoil.sealed.SealingStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;

/**
 * One direction of the work on a whole file or stream.
 *
 * <pre>{@code
 * SealedFiles.encrypting(sealer).run(file, SealedFiles.sealedName(file), false, gauge::report);
 * }</pre>
 *
 * <p>Interrupting the calling thread cancels the work with a {@link CancellationException}, and
 * leaves the flag set.
 */
public final class SealedFiles {
  private static final String SUFFIX = ".age";
  private static final int BUFFER_BYTES = 1 << 16;

  /** Beyond this the one thread that reads and writes is the limit. */
  private static final int MAX_USEFUL_THREADS = 4;

  private interface Direction {
    void copy(InputStream in, OutputStream out) throws IOException;
  }

  private final String stage;
  private final Direction direction;

  private SealedFiles(String stage, Direction direction) {
    this.stage = stage;
    this.direction = direction;
  }

  /** Returns the work of encrypting. */
  public static SealedFiles encrypting(Sealer sealer) {
    return new SealedFiles(
        "sealing",
        (in, out) -> {
          // Closing would close the caller's stream, and an abandoned one frees itself.
          SealingStream sealing = sealer.seal(out);
          byte[] buffer = new byte[BUFFER_BYTES];
          for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
            sealing.write(buffer, 0, count);
          }
          sealing.finish();
        });
  }

  /** Returns the work of decrypting, which fails as {@link Opener#open(InputStream)} does. */
  public static SealedFiles decrypting(Opener opener) {
    return new SealedFiles(
        "opening",
        (in, out) -> {
          try (InputStream content = opener.open(in)) {
            content.transferTo(out);
          }
        });
  }

  /** Returns how many threads are worth giving to one file on this machine. */
  public static int usualThreads() {
    return Math.min(MAX_USEFUL_THREADS, Runtime.getRuntime().availableProcessors());
  }

  /** Suggests a name for a file once it is sealed. */
  public static Path sealedName(Path file) {
    return file.resolveSibling(file.getFileName() + SUFFIX);
  }

  /** Suggests a name for a sealed file's content, which is never the file's own. */
  public static Path openedName(Path sealed) {
    String name = String.valueOf(sealed.getFileName());
    boolean suffixed = name.toLowerCase(Locale.ROOT).endsWith(SUFFIX);
    String stem = suffixed ? name.substring(0, name.length() - SUFFIX.length()) : "";
    return sealed.resolveSibling(stem.replace(".", "").isEmpty() ? name + ".decrypted" : stem);
  }

  /**
   * Turns one file into another, as a {@link StagedFile}: a failure or a cancellation leaves no
   * output, and keeps a file that was to be replaced.
   */
  public void run(Path input, Path output, boolean replace, Consumer<Progress> progress)
      throws IOException {
    if (Files.isDirectory(input)) {
      throw new IOException(input + " is a folder; pack it into one file first, as zip or tar do");
    }
    try (InputStream in = Inputs.open(input)) {
      if (Files.exists(output) && Files.isSameFile(input, output)) {
        throw new IOException(output + " is also the input; choose another name for the output");
      }
      try (StagedFile staged =
          StagedFile.beside(Disk.SYSTEM, output, replace, true).discardOnExit()) {
        run(in, Inputs.sizeOf(input), staged.stream(), progress);
        staged.commit();
      }
    } catch (IOException e) {
      Cancellation.check();
      throw e;
    }
  }

  /**
   * Turns one stream into another, and leaves the output open. After a failure, discard the output.
   */
  public void run(InputStream in, long size, OutputStream out, Consumer<Progress> progress)
      throws IOException {

    try {
      direction.copy(new Meter(progress).watch(in, stage, "", size), out);
    } catch (IOException e) {
      // An interrupt also shows as a closed channel.
      Cancellation.check();
      throw e;
    }
  }
}
