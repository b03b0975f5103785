package dev.trefoil.support;

import dev.trefoil.crypto.Ed25519;
import dev.trefoil.internal.io.StagedFile;
import dev.trefoil.internal.scheme.KeyAccess;
import dev.trefoil.keys.Ed25519SecretKey;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;

/** Signs users' files and pipes with Ed25519, which reads a message twice. Memory is bounded. */
public final class Ed25519Files {
  /** Why no hash can be chosen. */
  public static final String OWN_HASH =
      "Ed25519 always hashes the whole message with SHA-512 itself";

  /** A pipe with no more bytes than this never reaches a disk. */
  static final int IN_MEMORY = 1 << 20;

  private Ed25519Files() {}

  /** Signs a file, and refuses one that changes meanwhile. A pipe or a device is spooled. */
  public static byte[] sign(Ed25519SecretKey key, Path file, Meter meter) throws IOException {
    if (!Files.isRegularFile(file)) {
      try (InputStream in = Inputs.open(file)) {
        return sign(key, meter.watch(in, "reading", "", Progress.UNKNOWN), file.toString());
      }
    }
    try (SeekableByteChannel channel = Files.newByteChannel(file)) {
      Iterator<String> stages = List.of("reading", "reading again").iterator();
      return KeyAccess.get()
          .expanded(key)
          .sign(
              () -> meter.watch(fromStart(channel), stages.next(), "", channel.size()),
              file.toString());
    } catch (IOException e) {
      throw String.valueOf(e.getMessage()).startsWith(file.toString())
          ? e
          : StagedFile.naming(file, e);
    }
  }

  /** Signs the rest of a stream. A long one is kept meanwhile in TMPDIR, or else Java's folder. */
  public static byte[] sign(Ed25519SecretKey key, InputStream in, String name) throws IOException {
    String chosen = Objects.requireNonNullElse(System.getenv("TMPDIR"), "");
    return sign(
        key, in, name, Path.of(chosen.isEmpty() ? System.getProperty("java.io.tmpdir") : chosen));
  }

  static byte[] sign(Ed25519SecretKey key, InputStream in, String name, Path folder)
      throws IOException {
    byte[] buffer = in.readNBytes(IN_MEMORY + 1);
    if (buffer.length <= IN_MEMORY) {
      return Ed25519.sign(key, buffer);
    }
    try (SeekableByteChannel spool = spool(folder, name)) {
      OutputStream out = Channels.newOutputStream(spool);
      for (int count = buffer.length; count >= 0; count = in.read(buffer)) {
        try {
          out.write(buffer, 0, count);
        } catch (IOException e) {
          throw cannotKeep(name, folder, e);
        }
      }
      return KeyAccess.get().expanded(key).sign(() -> fromStart(spool), name);
    }
  }

  /**
   * Only its owner can open it, and on Unix it loses its name at once, so that no crash leaves it
   * behind.
   */
  private static SeekableByteChannel spool(Path folder, String name) throws IOException {
    try {
      return Files.newByteChannel(
          Files.createTempFile(folder, "trefoil-", ".spool"),
          StandardOpenOption.READ,
          StandardOpenOption.WRITE,
          StandardOpenOption.DELETE_ON_CLOSE);
    } catch (IOException e) {
      throw cannotKeep(name, folder, e);
    }
  }

  private static IOException cannotKeep(String name, Path folder, IOException cause) {
    return new IOException(
        "Ed25519 reads a message twice, and %s cannot be kept in %s for that (%s); set TMPDIR to a folder with room, or sign a file"
            .formatted(name, folder, Failures.explain(cause)),
        cause);
  }

  private static InputStream fromStart(SeekableByteChannel channel) throws IOException {
    return Channels.newInputStream(channel.position(0));
  }
}
