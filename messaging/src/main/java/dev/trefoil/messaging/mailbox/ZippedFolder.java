package dev.trefoil.messaging.mailbox;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.trefoil.messaging.home.HomeFile;
import dev.trefoil.support.Cancellation;
import dev.trefoil.support.Meter;
import dev.trefoil.support.figures.Figures;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * A folder as one zip, made while it is being sealed. No link is followed out of the folder, and
 * the home that is sending is never packed: it holds the identity, and the very file that is
 * growing.
 */
final class ZippedFolder {
  private static final int MAX_ENTRIES = 1_000_000;

  /** A zip ends with a list of its entries. Until then each takes about this much, and its name. */
  private static final int ENTRY_BYTES = 320;

  private interface EntryVisitor {
    /** Takes an entry's name, and the real file or folder behind it. */
    void visit(String name, Path source, BasicFileAttributes attributes) throws IOException;
  }

  private final Path root;
  private final Path home;
  private final String name;
  private long size;
  private long entries;
  private long memory;

  /** Looks through the folder once, to refuse quickly what cannot be packed. */
  ZippedFolder(Path folder, Path home) throws IOException {
    root = folder.toRealPath();
    this.home = home.toRealPath();
    if (root.equals(this.home) || root.equals(HomeFile.DRAFTS.in(this.home))) {
      throw new IllegalArgumentException(folder + " is this side's own home, which is never sent");
    }
    Path named = Files.isSymbolicLink(folder) ? folder.getFileName() : root.getFileName();
    name = named == null ? "folder" : named.toString();
    walk(this::count, leftOut -> {});
  }

  String zipName() {
    return name + ".zip";
  }

  /** Returns the size of all its files, before they are compressed. */
  long size() {
    return size;
  }

  private void count(String entry, Path source, BasicFileAttributes attributes) throws IOException {
    if (entry.indexOf(0xfffd) >= 0) {
      throw new IOException(
          "the name of "
              + source
              + " cannot be read in this locale; use a UTF-8 locale, or rename it");
    }
    size += attributes.isDirectory() ? 0 : attributes.size();
    memory += ENTRY_BYTES + 2L * entry.length();
    if (++entries > MAX_ENTRIES || memory > Runtime.getRuntime().maxMemory() / 2) {
      throw new IOException(
          "%s holds more than %s files and folders, the most that %s; send it in parts"
              .formatted(
                  root,
                  Figures.count(entries - 1),
                  entries > MAX_ENTRIES ? "one message may hold" : "this Java's heap can list"));
    }
  }

  /** Returns the zip. The second listener hears of each thing that is left out, and why. */
  Content content(Meter meter, Consumer<String> leftOut) {
    return out -> {
      long total = size;
      // Closing the zip frees its compressor, and must not close the message.
      OutputStream kept =
          new BufferedOutputStream(out, 1 << 16) {
            @Override
            public void close() throws IOException {
              flush();
            }
          };
      try (ZipOutputStream zip = new ZipOutputStream(kept)) {
        zip.setLevel(Deflater.BEST_SPEED);
        OutputStream watched = meter.watch(zip, "sealing", zipName(), total);
        // The folder may have grown since, so the limits are applied again.
        size = 0;
        entries = 0;
        memory = 0;
        walk(
            (entry, source, attributes) -> {
              count(entry, source, attributes);
              ZipEntry header = new ZipEntry(entry);
              header.setTime(attributes.lastModifiedTime().toMillis());
              zip.putNextEntry(header);
              if (!attributes.isDirectory()) {
                try (InputStream in = Files.newInputStream(source, NOFOLLOW_LINKS)) {
                  in.transferTo(watched);
                }
              }
            },
            leftOut);
      }
    };
  }

  private void walk(EntryVisitor visitor, Consumer<String> leftOut) throws IOException {
    Files.walkFileTree(
        root,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes)
              throws IOException {
            Cancellation.check();
            if (folder.equals(home)) {
              leftOut.accept(nameOf(folder) + " (this side's own home)");
              return FileVisitResult.SKIP_SUBTREE;
            }
            visitor.visit(nameOf(folder) + "/", folder, attributes);
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes)
              throws IOException {
            Cancellation.check();
            Optional<Path> source =
                attributes.isSymbolicLink()
                    ? fileInside(file)
                    : Optional.of(file).filter(plain -> attributes.isRegularFile());
            if (source.isPresent()) {
              visitor.visit(
                  nameOf(file),
                  source.get(),
                  attributes.isSymbolicLink()
                      ? Files.readAttributes(source.get(), BasicFileAttributes.class)
                      : attributes);
            } else {
              leftOut.accept(
                  nameOf(file)
                      + (attributes.isSymbolicLink()
                          ? " (a link, and not to a file inside the folder)"
                          : " (not an ordinary file)"));
            }
            return FileVisitResult.CONTINUE;
          }
        });
  }

  private Optional<Path> fileInside(Path link) throws IOException {
    return !Files.isRegularFile(link)
        ? Optional.empty()
        : Optional.of(link.toRealPath())
            .filter(
                real -> real.startsWith(root) && (!real.startsWith(home) || root.startsWith(home)));
  }

  private String nameOf(Path inside) {
    String path = root.relativize(inside).toString().replace(File.separatorChar, '/');
    return path.isEmpty() ? name : name + "/" + path;
  }
}
