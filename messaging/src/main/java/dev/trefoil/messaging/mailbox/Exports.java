package dev.trefoil.messaging.mailbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.messaging.disk.Disk;
import dev.trefoil.messaging.disk.Draft;
import dev.trefoil.messaging.message.Summary;
import dev.trefoil.messaging.wire.Randoms;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Writes a message out under its sender's name for it, without trusting that name. */
final class Exports {
  /** Writes a file's content. */
  interface Writer {
    void writeTo(OutputStream out) throws IOException;
  }

  /** Leaves room for a number under the usual limit of 255. */
  private static final int MAX_NAME_BYTES = 230;

  /** Later copies get a random mark, so that many equal names stay cheap. */
  private static final int MAX_NUMBER = 99;

  private static final int MAX_EXTENSION = 12;
  private static final Pattern UNSAFE =
      Pattern.compile("[<>:\"|?*\\p{Cc}\\p{Zl}\\p{Zp}\\p{Cf}&&[^\\x{200c}\\x{200d}]]");
  private static final Pattern DEVICE =
      Pattern.compile("(?i)(con|prn|aux|nul|conin\\$|conout\\$|(com|lpt)[0-9¹²³]) *(\\..*)?");

  private Exports() {}

  /** Returns one plain name: no folder, not hidden, no option, no device, and legal on Windows. */
  static String nameFor(Summary summary) {
    String label = summary.name();
    String name = label.substring(Math.max(label.lastIndexOf('/'), label.lastIndexOf('\\')) + 1);
    name = UNSAFE.matcher(name).replaceAll("_").strip().replaceAll("[. ]+$", "");
    if (name.isEmpty() || summary.type().isText()) {
      return "message-" + summary.briefId() + (summary.type().isText() ? ".txt" : "");
    }
    if (name.startsWith(".") || name.startsWith("-") || DEVICE.matcher(name).matches()) {
      name = "_" + name;
    }
    String extension = extensionOf(name);
    String stem = name.substring(0, name.length() - extension.length());
    while ((stem + extension).getBytes(UTF_8).length > MAX_NAME_BYTES) {
      stem = stem.substring(0, stem.offsetByCodePoints(stem.length(), -1));
    }
    return stem + extension;
  }

  private static String extensionOf(String name) {
    int dot = name.lastIndexOf('.');
    return dot > 0 && name.length() - dot <= MAX_EXTENSION ? name.substring(dot) : "";
  }

  /** Writes a new file. It is durable on return, so the message may then be deleted. */
  static Path write(Path folder, String name, Writer content) throws IOException {
    if (!Files.isDirectory(folder)) {
      if (Files.exists(folder)) {
        throw new NotDirectoryException(folder.toString());
      }
      Files.createDirectories(folder);
    }
    Disk disk = Disk.system();
    Path partial = folder.resolve(".trefoil-" + Randoms.hex(8) + ".part");
    try (Draft draft = new Draft(disk, partial)) {
      partial.toFile().deleteOnExit();
      content.writeTo(draft.stream());
      draft.sync();
      Path file = claim(partial, folder, spellable(folder, name));
      disk.syncFolder(folder);
      return file;
    }
  }

  private static String spellable(Path folder, String name) {
    try {
      return folder.getFileSystem().getPath(name).toString();
    } catch (InvalidPathException beyondTheLocale) {
      return name.replaceAll("[^ -~]", "_");
    }
  }

  private static Path claim(Path partial, Path folder, String name) throws IOException {
    String extension = extensionOf(name);
    String stem = name.substring(0, name.length() - extension.length());
    for (int copy = 1; ; copy++) {
      String mark = copy <= MAX_NUMBER ? String.valueOf(copy) : Randoms.hex(4);
      Path file = folder.resolve(copy == 1 ? name : stem + " (" + mark + ")" + extension);
      if (takeName(partial, file)) {
        return file;
      }
    }
  }

  /** A link, unlike a rename, fails in one step when the name is taken. */
  private static boolean takeName(Path partial, Path file) throws IOException {
    try {
      try {
        Files.createLink(file, partial);
      } catch (IOException | UnsupportedOperationException takenOrNoHardLinks) {
        Files.move(partial, file);
      }
      return true;
    } catch (FileAlreadyExistsException e) {
      return false;
    }
  }
}
