package dev.trefoil.messaging.mailbox;

import dev.trefoil.internal.io.StagedFile;
import dev.trefoil.messaging.home.HomeFile;
import dev.trefoil.messaging.home.Peers;
import dev.trefoil.messaging.home.Store;
import dev.trefoil.messaging.home.UnreadableFileException;
import dev.trefoil.messaging.mailbox.Tombstones.Tombstone;
import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.messaging.records.FormatException;
import dev.trefoil.messaging.records.Identity;
import dev.trefoil.messaging.records.Manifest;
import dev.trefoil.messaging.records.MessageClock;
import dev.trefoil.messaging.records.NewerFormatException;
import dev.trefoil.messaging.records.Receipt;
import dev.trefoil.messaging.records.Summary;
import dev.trefoil.messaging.records.Vault;
import dev.trefoil.support.Cancellation;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The only way into the inbox. It signs a receipt only for a message that is durable. */
public final class Intake {
  private final Store store;
  private final Identity identity;
  private final Vault vault;
  private final Peers peers;
  private final PeerFolders folders;
  private final Tombstones tombstones;
  private final Index index;
  private final Quota quota;
  private final Map<Fingerprint, Object> turns = new ConcurrentHashMap<>();

  Intake(Store store, Identity identity, Vault vault, Peers peers) {
    this.store = store;
    this.identity = identity;
    this.vault = vault;
    this.peers = peers;
    folders = new PeerFolders(store, HomeFile.INBOX);
    tombstones = new Tombstones(store, vault);
    index = new Index(store, vault);
    quota = new Quota(store, folders);
  }

  public Quota quota() {
    return quota;
  }

  /**
   * Returns the outcome for a message that was stored before, even if it was deleted since.
   *
   * @throws FormatException if its sender used the id for another message
   */
  public Optional<Arrival> repeat(Manifest manifest) throws IOException {
    Optional<Tombstone> earlier = earlier(manifest);
    if (earlier.isEmpty()) {
      return Optional.empty();
    }
    if (!earlier.get().isOf(manifest.summary())) {
      throw new FormatException("its id belongs to an earlier message");
    }
    return Optional.of(
        new Arrival(Receipt.sign(identity, manifest, earlier.get().received()), Optional.empty()));
  }

  private Optional<Tombstone> earlier(Manifest manifest) throws IOException {
    Path file = folders.file(manifest.sender(), manifest.summary().id());
    try {
      Parcel parcel = Parcel.read(file, vault);
      // Whoever stored it may have died between the rename and the sync.
      store.prepare(Store.folderOf(file));
      store.disk().syncFolder(Store.folderOf(file));
      return Optional.of(Tombstone.of(parcel.manifest().summary(), parcel.time()));
    } catch (NewerFormatException e) {
      throw new UnreadableFileException(file, e);
    } catch (NoSuchFileException | FormatException absentOrDamaged) {
      return tombstones.find(manifest);
    }
  }

  /**
   * Stores a body under its verified manifest, decrypting it on the way to check every byte.
   *
   * @throws FormatException if the body is not what the manifest says
   */
  public Arrival store(Manifest manifest, InputStream body, long bodyBytes, Quota.Reservation space)
      throws IOException {
    Summary summary = manifest.summary();

    try (StagedFile draft = store.stage(folders.file(manifest.sender(), summary.id()))) {
      InputStream kept = copying(body, bodyBytes, draft.stream());
      ContentDigest content = Bodies.open(kept, identity, summary, OutputStream.nullOutputStream());
      return commit(draft, manifest, content.preview(summary.type()), space);
    }
  }

  /** Seals and stores content that arrived some other way than as a body. */
  public Arrival storePlain(Manifest manifest, byte[] content, Quota.Reservation space)
      throws IOException {
    ByteArrayOutputStream sealed = new ByteArrayOutputStream();

    Bodies.seal(
        new ByteArrayInputStream(content), content.length, identity.publicIdentity(), sealed);
    InputStream in = new ByteArrayInputStream(sealed.toByteArray());
    return store(manifest, in, sealed.size(), space);
  }

  private Arrival commit(
      StagedFile draft, Manifest manifest, String preview, Quota.Reservation space)
      throws IOException {
    Instant now = MessageClock.next();
    InboxEntry entry = new InboxEntry(manifest.sender(), manifest.summary(), now, preview);
    Parcel.label(draft.stream(), vault, manifest, now, preview);
    store.prepare(folders.folder(entry.sender()));
    synchronized (turns.computeIfAbsent(entry.sender(), sender -> new Object())) {
      Optional<Arrival> repeat = repeat(manifest);
      if (repeat.isPresent()) {
        return repeat.get();
      }
      peers.authorise(entry.sender());
      draft.commit();
      space.keep();
    }
    try {
      index.append(entry);
    } catch (IOException diskFull) {
      // The next list reads the parcel instead.
      Cancellation.check();
    }
    return new Arrival(Receipt.sign(identity, manifest, now), Optional.of(entry));
  }

  private static InputStream copying(InputStream source, long total, OutputStream copy) {
    return new BoundedInput(total) {
      @Override
      protected int fill(byte[] bytes, int offset, int length) throws IOException {
        int count = source.read(bytes, offset, length);
        copy.write(bytes, offset, Math.max(0, count));
        return count;
      }
    };
  }
}
