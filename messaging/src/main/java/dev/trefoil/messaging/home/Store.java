package dev.trefoil.messaging.home;

import dev.trefoil.internal.io.StagedFile;
import dev.trefoil.messaging.records.FormatException;
import dev.trefoil.messaging.records.Randoms;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files of one home. Each is written under tmp/ and appears whole, or not at all. */
public final class Store {
  /** Turns a file's bytes into a value. */
  public interface Parser<T> {
    T parse(byte[] bytes) throws FormatException;
  }

  private static final int MAX_SMALL_FILE = 16 << 20;
  private static final long PID = ProcessHandle.current().pid();

  /** The random part tells this process from an earlier one with the same pid. */
  private static final String DRAFT_PREFIX = PID + "-" + Randoms.hex(4) + "-";

  private static final Pattern DRAFT_NAME =
      Pattern.compile("([0-9]{1,18})-[0-9a-f]{8}-[0-9a-f]{16}");

  private final Path root;
  private final HomeDisk disk;
  private final Set<Path> durableFolders = ConcurrentHashMap.newKeySet();

  /** Touches nothing until it is used. */
  public Store(Path root, HomeDisk disk) {
    this.root = root.toAbsolutePath().normalize();
    this.disk = disk;
  }

  public Path root() {
    return root;
  }

  public Path path(HomeFile place) {
    return place.in(root);
  }

  public HomeDisk disk() {
    return disk;
  }

  /** Makes a folder of the home exist, durably. */
  public void prepare(Path folder) throws IOException {
    if (durableFolders.contains(folder) && Files.isDirectory(folder)) {
      return;
    }
    boolean isRoot = folder.equals(root);
    if (!isRoot) {
      prepare(folderOf(folder));
    }
    // Inside the home, sync even a folder that exists: its maker may have died before syncing.
    if (!isRoot || !Files.isDirectory(folder)) {
      disk.createFolder(folder);
      disk.syncFolder(folderOf(folder));
    }
    durableFolders.add(folder);
  }

  /** Starts a file, which replaces any of its name. */
  public StagedFile stage(Path file) throws IOException {
    Path drafts = path(HomeFile.DRAFTS);
    prepare(drafts);
    return StagedFile.via(disk, drafts.resolve(DRAFT_PREFIX + Randoms.hex(8)), file);
  }

  /** Writes or replaces a small file, durably. */
  public void write(Path file, byte[] bytes) throws IOException {
    prepare(folderOf(file));
    try (StagedFile draft = stage(file)) {
      draft.stream().write(bytes);
      draft.commit();
    }
  }

  /** Deletes a file, durably. */
  public void delete(Path file) throws IOException {
    disk.delete(file);
    disk.syncFolder(folderOf(file));
  }

  /** Deletes the drafts of processes that have ended. */
  public void sweep() throws IOException {
    Path drafts = path(HomeFile.DRAFTS);
    for (String name : names(drafts)) {
      Matcher draft = DRAFT_NAME.matcher(name);
      if (draft.matches() && !name.startsWith(DRAFT_PREFIX) && hasEnded(draft.group(1))) {
        disk.delete(drafts.resolve(name));
      }
    }
  }

  private static boolean hasEnded(String author) {
    long pid = Long.parseLong(author);
    return pid == PID || ProcessHandle.of(pid).isEmpty();
  }

  /** Reads and parses a small file, if it exists. A failure to parse names the file. */
  public static <T> Optional<T> read(Path file, Parser<T> parser) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return Optional.of(parser.parse(in.readNBytes(MAX_SMALL_FILE)));
    } catch (NoSuchFileException e) {
      return Optional.empty();
    } catch (FormatException e) {
      throw new UnreadableFileException(file, e);
    }
  }

  /** Returns the names in a folder; none if it does not exist. */
  public static List<String> names(Path folder) throws IOException {
    List<String> names = new ArrayList<>();
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
      entries.forEach(entry -> names.add(String.valueOf(entry.getFileName())));
    } catch (NoSuchFileException e) {
      return List.of();
    }
    return names;
  }

  /** Deletes a temporary folder and all that is in it, if it exists. */
  public static void deleteTree(Path folder) throws IOException {
    if (Files.exists(folder)) {
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          Files.deleteIfExists(file);
        }
      }
    }
  }

  /** Returns the folder that holds a file. */
  public static Path folderOf(Path file) {
    return Objects.requireNonNull(file.getParent());
  }
}
