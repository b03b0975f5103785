package dev.trefoil.messaging.mailbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.messaging.home.HomeFile;
import dev.trefoil.messaging.home.PeerFolders;
import dev.trefoil.messaging.home.Peers;
import dev.trefoil.messaging.home.Store;
import dev.trefoil.messaging.home.UnreadableFileException;
import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.messaging.records.FormatException;
import dev.trefoil.messaging.records.Identity;
import dev.trefoil.messaging.records.Manifest;
import dev.trefoil.messaging.records.Receipt;
import dev.trefoil.messaging.records.Summary;
import dev.trefoil.messaging.records.Vault;
import dev.trefoil.support.Cancellation;
import dev.trefoil.support.Meter;
import dev.trefoil.support.Progress;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/** The messages that arrived, sealed on disk. Interrupting the thread cancels any long call. */
public final class Inbox {
  /** The message was listed, but has been deleted since. Nothing is damaged. */
  public static final class DeletedMeanwhile extends IOException {
    private static final long serialVersionUID = 1;

    DeletedMeanwhile() {
      super("that message has just been deleted");
    }
  }

  private static final int SHOWN_CIPHERTEXT_BYTES = 512;

  private final Store store;
  private final Identity identity;
  private final Vault vault;
  private final Peers peers;
  private final PeerFolders folders;
  private final Tombstones tombstones;
  private final InboxList catalogue;

  Inbox(Store store, Identity identity, Vault vault, Peers peers) {
    this.store = store;
    this.identity = identity;
    this.vault = vault;
    this.peers = peers;
    folders = new PeerFolders(store, HomeFile.INBOX);
    tombstones = new Tombstones(store, vault);
    catalogue = new InboxList(folders, new Index(store, vault), vault);
  }

  /** Returns every message, oldest first. Calls after the first read only what is new. */
  public Survey<InboxEntry> survey() throws IOException {
    return catalogue.refresh();
  }

  /** Returns the messages that are not known to be damaged. */
  public List<InboxEntry> list() throws IOException {
    return survey().sound();
  }

  /** Returns whether the first list found the index damaged, and made it again. */
  public boolean indexWasDamaged() {
    return catalogue.indexWasDamaged();
  }

  /** Reads the records of deleted messages, and returns those that are damaged. */
  public List<Damage> damagedTombstones() throws IOException {
    return tombstones.damaged();
  }

  /**
   * Returns the messages that match every word (see {@link Search}), or may if they are damaged.
   */
  public Survey<InboxEntry> search(String words) throws IOException {
    Search search = new Search(words);
    Function<Fingerprint, String> names = peers.names();
    Predicate<InboxEntry> matches =
        e -> search.matches(e.title(), e.id(), names.apply(e.sender()), e.sender());
    Survey<InboxEntry> all = survey();
    return new Survey<>(
        all.sound().stream().filter(matches).toList(),
        all.damaged().stream()
            .filter(damage -> damage.entry().stream().allMatch(matches))
            .toList());
  }

  /** Returns the message whose id starts so, or throws IllegalArgumentException. */
  public InboxEntry find(String id) throws IOException {
    return pick(survey(), id).single();
  }

  /** Like {@link #find}, among messages that are already listed, sound or not. */
  public static Survey<InboxEntry> pick(Survey<InboxEntry> messages, String id) {
    return messages.pick(InboxEntry::id, id, "message in the inbox");
  }

  /** Returns the whole of a text message, verified again. */
  public String text(InboxEntry entry) throws IOException {
    if (!entry.summary().type().isText()) {
      throw new IllegalArgumentException("that message is a file; export it instead");
    }
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    open(entry, text, progress -> {});
    return text.toString(UTF_8);
  }

  /**
   * Writes a message's content, checking again the sender's signature and every byte. Later lists
   * show the outcome.
   *
   * @return the sender's signed manifest
   * @throws FormatException if the stored message is damaged; discard what was written
   */
  public Manifest open(InboxEntry entry, OutputStream content, Consumer<Progress> progress)
      throws IOException {
    Manifest manifest = manifest(entry);
    Summary summary = manifest.summary();
    Parcel parcel = parcel(entry);
    try (BoundedInput body = body(entry, parcel)) {
      InputStream watched = new Meter(progress).watch(body, "opening", summary.name(), body.left());
      Bodies.open(watched, identity, summary, content);
    } catch (FormatException e) {
      folders.noteDamage(entry.sender(), entry.id(), true);
      throw new UnreadableFileException(parcel.file(), e, InboxList.RESTORE_AND_VERIFY);
    }
    folders.noteDamage(entry.sender(), entry.id(), false);
    return manifest;
  }

  /** Checks a stored message as {@link #open} does, keeping nothing. */
  public Manifest verify(InboxEntry entry, Consumer<Progress> progress) throws IOException {
    return open(entry, OutputStream.nullOutputStream(), progress);
  }

  /** Returns the sender's signature on a message, verified, for others to check offline. */
  public Manifest manifest(InboxEntry entry) throws IOException {
    Parcel parcel = parcel(entry);
    try {
      return Manifest.verify(parcel.manifest().encode());
    } catch (FormatException e) {
      throw new UnreadableFileException(parcel.file(), e);
    }
  }

  private Parcel parcel(InboxEntry entry) throws IOException {
    Optional<Parcel> parcel;
    try {
      parcel = Parcel.find(folders, entry.sender(), entry.id(), vault);
    } catch (UnreadableFileException e) {
      if (e.isDamage()) {
        folders.noteDamage(entry.sender(), entry.id(), true);
      }
      throw e;
    }
    return parcel.orElseThrow(() -> gone(entry));
  }

  private BoundedInput body(InboxEntry entry, Parcel parcel) throws IOException {
    try {
      return parcel.body();
    } catch (NoSuchFileException e) {
      throw gone(entry);
    }
  }

  private IOException gone(InboxEntry entry) {
    return folders.isMissing(entry.sender(), entry.id())
        ? UnreadableFileException.missing(
            folders.file(entry.sender(), entry.id()), UnreadableFileException.RESTORE)
        : new DeletedMeanwhile();
  }

  /** Returns this side's receipt for a message: the same statement that its sender holds. */
  public Receipt receipt(InboxEntry entry) throws IOException {
    return Receipt.sign(identity, manifest(entry), entry.received());
  }

  /** Shows the start of a message as it travelled and as it is stored. */
  public String ciphertext(InboxEntry entry) throws IOException {
    try (InputStream body = body(entry, parcel(entry))) {
      return Bodies.show(body.readNBytes(SHOWN_CIPHERTEXT_BYTES));
    }
  }

  /**
   * Writes a message, decrypted, as a new file directly in a folder. The sender's name for it is
   * made harmless, and numbered if it is taken. A failure leaves no file.
   *
   * @return the file
   */
  public Path export(InboxEntry entry, Path folder, Consumer<Progress> progress)
      throws IOException {
    return Exports.write(
        store.disk(), folder, Exports.nameFor(entry.summary()), out -> open(entry, out, progress));
  }

  /** Deletes a message and frees its space. Sending it again does not bring it back. */
  public void delete(InboxEntry entry) throws IOException {
    try {
      tombstones.add(entry);
    } catch (IOException diskFull) {
      Cancellation.check();
      folders.remove(entry.sender(), entry.id());
      tombstones.add(entry);
    }
    folders.remove(entry.sender(), entry.id());
  }
}
