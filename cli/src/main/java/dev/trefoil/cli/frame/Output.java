package dev.trefoil.cli.frame;

import static java.nio.file.StandardOpenOption.WRITE;

import dev.trefoil.internal.io.Disk;
import dev.trefoil.internal.io.StagedFile;
import dev.trefoil.support.Failures;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A command's output. A file appears under its name, whole, only at {@link #commit}; closing
 * without it, or Ctrl-C, leaves nothing. An existing file is replaced only with {@code --force}.
 */
public abstract class Output implements AutoCloseable {
  private final OutputStream target;

  private final String name;

  private Output(OutputStream target, String name) {
    this.name = name;
    this.target = target;
  }

  /** Returns the unbuffered stream to write to. Closing it does nothing, so wrappers may. */
  public final OutputStream stream() {
    return new OutputStream() {
      @Override
      public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
      }

      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        try {
          target.write(bytes, offset, length);
        } catch (FileSystemException named) {
          throw named;
        } catch (IOException e) {
          throw new IOException("cannot write to " + name + ": " + Failures.explain(e), e);
        }
      }
    };
  }

  /** Keeps what was written. */
  public void commit() throws IOException {
    target.flush();
  }

  @Override
  public void close() throws IOException {
    target.close();
  }

  /** Refuses an output that is also an input, which not even {@code --force} may destroy. */
  public static void requireApart(Path output, List<Path> inputs) throws IOException {
    if (Terminal.isStandardStream(output) || !Files.isRegularFile(output)) {
      return;
    }
    for (Path input : inputs) {
      if (Files.exists(input) && Files.isSameFile(input, output)) {
        throw CommandFailure.usage(
            output + " is also an input; choose another name for the output");
      }
    }
  }

  static Output toStream(OutputStream standard) {
    return new Output(standard, "standard output") {
      @Override
      public void close() {}
    };
  }

  static Output toFile(Disk disk, Path path, boolean force, boolean secret) throws IOException {
    if (Files.isDirectory(path)) {
      throw CommandFailure.usage(path + " is a folder; name a file to write");
    }
    if (Files.exists(path) && !Files.isRegularFile(path)) {
      return new Output(
          Files.newOutputStream(path, WRITE), path.toString()) {}; // a device or a pipe
    }
    Path folder = path.toAbsolutePath().resolveSibling("");
    if (!Files.isDirectory(folder)) {
      throw CommandFailure.usage("cannot write " + path + ": there is no folder " + folder);
    }
    StagedFile staged = StagedFile.beside(disk, path, force, secret).discardOnExit();
    return new Output(staged.stream(), path.toString()) {
      @Override
      public void commit() throws IOException {
        staged.commit();
      }

      @Override
      public void close() throws IOException {
        staged.close();
      }
    };
  }
}
