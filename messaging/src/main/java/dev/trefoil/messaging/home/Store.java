package dev.trefoil.messaging.home;

import dev.trefoil.internal.io.StagedFile;
import dev.trefoil.messaging.records.Checksummed;
import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.messaging.records.FormatException;
import dev.trefoil.messaging.records.IdentityFile;
import dev.trefoil.messaging.records.Randoms;
import dev.trefoil.support.Cancellation;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.Arrays;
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

  private static final int MAX_SMALL_FILE = 16 << 20;
  private static final String DRAFT_PREFIX = "draft-";
  private static final Pattern DRAFT_NAME = Pattern.compile(DRAFT_PREFIX + "([0-9a-f]{16})");

  /** Release 0.1.0 names its drafts after its process, and claims none. */
  private static final Pattern UNCLAIMED_DRAFT_NAME =
      Pattern.compile("[0-9]{1,18}-[0-9a-f]{8}-[0-9a-f]{16}");

  private final Path root;
  private final HomeDisk disk;
  private final Claims claims;
  private final Set<Path> durableFolders = ConcurrentHashMap.newKeySet();
  private volatile boolean upgraded;

  /** Touches nothing until it is used. */
  public Store(Path root, HomeDisk disk) {
    this.root = root.toAbsolutePath().normalize();
    this.disk = disk;
    claims = new Claims(this.root);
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

  public Claims claims() {
    return claims;
  }

  /**
   * Returns false while the home has the form that release 0.1.0 reads, which its identity file
   * decides. See {@link HomeUpgrade}.
   */
  boolean isUpgraded() throws IOException {
    if (!upgraded) {
      upgraded = bytesOf(path(HomeFile.IDENTITY)).filter(Checksummed::isBare).isEmpty();
    }
    return upgraded;
  }

  /** Reads the identity's file, which must be sound and this owner's. */
  IdentityFile identityOf(Fingerprint owner) throws UnreadableFileException {
    Path file = path(HomeFile.IDENTITY);
    IdentityFile found =
        read(file, IdentityFile::decode)
            .orElseThrow(
                () -> UnreadableFileException.missing(file, UnreadableFileException.RESTORE));
    if (!found.owner().fingerprint().equals(owner)) {
      throw new UnreadableFileException(
          file, new FormatException("it has been replaced by another identity"));
    }
    return found;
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
    if (!isRoot || !Files.isDirectory(folder)) {
      disk.createFolders(folder, true);
    }
    durableFolders.add(folder);
  }

  /** Starts a file, which replaces any of its name. */
  public StagedFile stage(Path file) throws IOException {
    Path drafts = path(HomeFile.DRAFTS);
    prepare(drafts);
    String name = Randoms.hex(8);
    Closeable claim = claims.hold(name);
    try {
      return StagedFile.via(disk, drafts.resolve(DRAFT_PREFIX + name), file, claim);
    } catch (IOException | RuntimeException e) {
      claim.close();
      throw e;
    }
  }

  /** Returns what to store for a record that has no seal to show damage. */
  public byte[] checksummed(byte[] record) throws IOException {
    return isUpgraded() ? Checksummed.wrap(record) : record;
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

  /** Deletes the drafts that nobody is writing, if the home may be changed. */
  public void sweep() {
    Path drafts = path(HomeFile.DRAFTS);
    try {
      for (String name : names(drafts)) {
        Matcher draft = DRAFT_NAME.matcher(name);
        if (draft.matches()
            ? !claims.isHeld(draft.group(1))
            : UNCLAIMED_DRAFT_NAME.matcher(name).matches() && isUpgraded()) {
          disk.delete(drafts.resolve(name));
        }
      }
    } catch (IOException readOnly) {
      // A draft only takes room, and a backup must open where it lies.
      Cancellation.check();
    }
  }

  /** Reads and parses a small file, if it exists. A failure names the file. */
  public static <T> Optional<T> read(Path file, Checksummed.Parser<T> parser)
      throws UnreadableFileException {
    return read(file, parser, UnreadableFileException.RESTORE);
  }

  /** Like {@link #read(Path, Checksummed.Parser)}, with another way out of damage. */
  public static <T> Optional<T> read(Path file, Checksummed.Parser<T> parser, String wayOut)
      throws UnreadableFileException {
    try {
      Optional<byte[]> stored = bytesOf(file);
      return stored.isEmpty()
          ? Optional.empty()
          : Optional.of(Checksummed.parse(stored.get(), parser));
    } catch (IOException e) {
      Cancellation.check();
      throw new UnreadableFileException(file, e, wayOut);
    }
  }

  /** Returns a small file as it is, if it exists. */
  static Optional<byte[]> bytesOf(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return Optional.of(in.readNBytes(MAX_SMALL_FILE));
    } catch (NoSuchFileException e) {
      return Optional.empty();
    }
  }

  /** Returns the names in a folder; none if it does not exist. */
  public static List<String> names(Path folder) throws IOException {
    // This is several times as fast as a stream of paths, but gives no reason for a failure.
    String[] names = folder.toFile().list();
    if (names != null) {
      return Arrays.asList(names);
    }
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.map(entry -> String.valueOf(entry.getFileName())).toList();
    } catch (NoSuchFileException | NotDirectoryException e) {
      return List.of();
    }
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
