package dev.trefoil.messaging.mailbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.messaging.home.HomeFile;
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
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** The messages that arrived, sealed on disk. Interrupting the thread cancels any long call. */
public final class Inbox {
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
  public List<InboxEntry> list() throws IOException {
    return catalogue.refresh();
  }

  /** Returns the files that the last {@link #list} left out because they are damaged. */
  public List<Path> unreadable() {
    return catalogue.unreadable();
  }

  /** Returns the messages that match every word; see {@link Search}. */
  public List<InboxEntry> search(String words) throws IOException {
    Search search = new Search(words);
    Function<Fingerprint, String> names = peers.names();
    return list().stream()
        .filter(e -> search.matches(e.title(), e.id(), names.apply(e.sender()), e.sender()))
        .toList();
  }

  /** Returns the message whose id starts so, or throws IllegalArgumentException. */
  public InboxEntry find(String id) throws IOException {
    return pick(list(), id);
  }

  /** Like {@link #find}, among messages that are already listed. */
  public static InboxEntry pick(List<InboxEntry> entries, String id) {
    return PeerFolders.pick(entries, InboxEntry::id, id, "message in the inbox");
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
   * Writes a message's content, checking again the sender's signature and every byte.
   *
   * @return the sender's signed manifest
   * @throws FormatException if the stored message is damaged; discard what was written
   */
  public Manifest open(InboxEntry entry, OutputStream content, Consumer<Progress> progress)
      throws IOException {
    Manifest manifest = manifest(entry);
    Summary summary = manifest.summary();
    try (BoundedInput body = Parcel.read(file(entry), vault).body()) {
      InputStream watched = new Meter(progress).watch(body, "opening", summary.name(), body.left());
      Bodies.open(watched, identity, summary, content);
      return manifest;
    } catch (FormatException e) {
      throw new UnreadableFileException(file(entry), e);
    }
  }

  /** Checks a stored message as {@link #open} does, keeping nothing. */
  public Manifest verify(InboxEntry entry, Consumer<Progress> progress) throws IOException {
    return open(entry, OutputStream.nullOutputStream(), progress);
  }

  /** Returns the sender's signature on a message, verified, for others to check offline. */
  public Manifest manifest(InboxEntry entry) throws IOException {
    try {
      Manifest manifest = Manifest.verify(Parcel.read(file(entry), vault).manifest().encode());
      if (!manifest.sender().equals(entry.sender())) {
        throw new FormatException("it lies in another sender's folder");
      }
      return manifest;
    } catch (FormatException e) {
      throw new UnreadableFileException(file(entry), e);
    }
  }

  /** Returns this side's receipt for a message: the same statement that its sender holds. */
  public Receipt receipt(InboxEntry entry) throws IOException {
    return Receipt.sign(identity, manifest(entry), entry.received());
  }

  /** Shows the start of a message as it travelled and as it is stored. */
  public String ciphertext(InboxEntry entry) throws IOException {
    try (InputStream body = Parcel.read(file(entry), vault).body()) {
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
      store.delete(file(entry));
      tombstones.add(entry);
    }
    store.delete(file(entry));
  }

  private Path file(InboxEntry entry) {
    return folders.file(entry.sender(), entry.id());
  }
}
