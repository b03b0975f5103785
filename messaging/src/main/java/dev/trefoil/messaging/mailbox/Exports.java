package dev.trefoil.messaging.mailbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.internal.io.StagedFile;
import dev.trefoil.messaging.home.HomeDisk;
import dev.trefoil.messaging.records.Randoms;
import dev.trefoil.messaging.records.Summary;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Writes a message out under its sender's name for it, without trusting that name. */
final class Exports {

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
    // Shorten first, since a cut can leave a space at the end, or just a device's name.
    name = shortened(withPlainEnd(UNSAFE.matcher(name).replaceAll("_").strip()));
    name = withPlainEnd(name);
    if (name.isEmpty() || summary.type().isText()) {
      return "message-" + summary.briefId() + (summary.type().isText() ? ".txt" : "");
    }
    boolean special =
        name.startsWith(".") || name.startsWith("-") || DEVICE.matcher(name).matches();
    return special ? "_" + name : name;
  }

  private static String withPlainEnd(String name) {
    return name.replaceAll("[. ]+$", "");
  }

  private static String shortened(String name) {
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

  /**
   * Writes a new file. It is durable on return, so the message may then be deleted. The content may
   * be asked for again.
   */
  static Path write(HomeDisk disk, Path folder, String name, Content content) throws IOException {
    disk.createFolders(folder, false);
    String usable = spellable(folder, name);
    for (int copy = 1; ; copy++) {
      Path file = folder.resolve(copy == 1 ? usable : numbered(usable, copy));
      try (StagedFile staged = StagedFile.beside(disk, file, false, true).discardOnExit()) {
        content.writeTo(staged.stream());
        staged.commit();
        return file;
      } catch (FileAlreadyExistsException taken) {
        // It was taken already, or while the content was being written. Try the next name.
      }
    }
  }

  private static String spellable(Path folder, String name) {
    try {
      return folder.getFileSystem().getPath(name).toString();
    } catch (InvalidPathException beyondTheLocale) {
      return name.replaceAll("[^ -~]", "_");
    }
  }

  private static String numbered(String name, int copy) {
    String extension = extensionOf(name);
    String mark = copy <= MAX_NUMBER ? String.valueOf(copy) : Randoms.hex(4);
    return name.substring(0, name.length() - extension.length()) + " (" + mark + ")" + extension;
  }
}
