package dev.trefoil.messaging.mailbox;

import dev.trefoil.internal.io.StagedFile;
import dev.trefoil.messaging.home.HomeFile;
import dev.trefoil.messaging.home.PeerFolders;
import dev.trefoil.messaging.home.Peers;
import dev.trefoil.messaging.home.Store;
import dev.trefoil.messaging.home.UnreadableFileException;
import dev.trefoil.messaging.mailbox.Tombstones.Tombstone;
import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.messaging.records.FormatException;
import dev.trefoil.messaging.records.Identity;
import dev.trefoil.messaging.records.Manifest;
import dev.trefoil.messaging.records.MessageClock;
import dev.trefoil.messaging.records.Receipt;
import dev.trefoil.messaging.records.Refusal;
import dev.trefoil.messaging.records.Summary;
import dev.trefoil.messaging.records.Vault;
import dev.trefoil.support.Cancellation;
import dev.trefoil.support.Meter;
import dev.trefoil.support.Progress;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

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

  Intake(Store store, Identity identity, Vault vault, Peers peers, Quota quota) {
    this.store = store;
    this.identity = identity;
    this.vault = vault;
    this.peers = peers;
    folders = new PeerFolders(store, HomeFile.INBOX);
    tombstones = new Tombstones(store, vault);
    index = new Index(store, vault);
    this.quota = quota;
  }

  public Quota quota() {
    return quota;
  }

  /**
   * Returns the outcome for a message that needs no storing, because it was deleted or its stored
   * copy is sound. Its sender will let go of the only other copy, so this checks every byte.
   *
   * @throws FormatException if its sender used the id for another message
   * @throws Refusal if what this side knows of that one id cannot be read
   */
  public Optional<Arrival> repeat(Manifest manifest) throws IOException {
    Optional<Parcel> parcel = stored(manifest);
    if (parcel.isPresent() && isSound(parcel.get())) {
      // Whoever stored it may have died between the rename and the sync.
      Path folder = folders.folder(manifest.sender());
      store.prepare(folder);
      store.disk().syncFolder(folder);
      folders.register(manifest.sender(), manifest.summary().id());
      return Optional.of(again(manifest, parcel.get().time()));
    }
    return deleted(manifest);
  }

  private Arrival again(Manifest manifest, Instant firstStored) throws FormatException {
    return new Arrival(Receipt.sign(identity, manifest, firstStored), Optional.empty(), true);
  }

  /** Returns the parcel under a message's id, unless there is none or its label is damaged. */
  private Optional<Parcel> stored(Manifest manifest) throws IOException {
    Optional<Parcel> parcel;
    try {
      parcel = Parcel.find(folders, manifest.sender(), manifest.summary().id(), vault);
    } catch (UnreadableFileException e) {
      if (!e.isDamage()) {
        throw forNow(e);
      }
      return Optional.empty();
    }
    if (parcel.isPresent()) {
      requireSame(parcel.get().manifest().summary().equals(manifest.summary()));
    }
    return parcel;
  }

  private boolean isSound(Parcel parcel) throws IOException {
    boolean sound = true;
    try (InputStream body = parcel.body()) {
      Bodies.open(body, identity, parcel.manifest().summary(), OutputStream.nullOutputStream());
    } catch (NoSuchFileException deletedMeanwhile) {
      return false;
    } catch (FormatException e) {
      sound = false;
    }
    folders.noteDamage(parcel.manifest().sender(), parcel.manifest().summary().id(), !sound);
    return sound;
  }

  private Optional<Arrival> deleted(Manifest manifest) throws IOException {
    Optional<Tombstone> tombstone;
    try {
      tombstone = tombstones.find(manifest.sender(), manifest.summary().id());
    } catch (UnreadableFileException e) {
      throw forNow(e);
    }
    if (tombstone.isEmpty()) {
      return Optional.empty();
    }
    requireSame(tombstone.get().isOf(manifest.summary()));
    return Optional.of(again(manifest, tombstone.get().received()));
  }

  private static void requireSame(boolean same) throws FormatException {
    if (!same) {
      throw new FormatException("its id belongs to an earlier message");
    }
  }

  /** Of the protocol's reasons, only this one has the sender keep one message and go on. */
  private static Refusal forNow(UnreadableFileException cause) {
    Refusal refusal =
        new Refusal(
            Refusal.Reason.NO_SPACE,
            "the recipient cannot read its record of this message; its owner must run 'trefoil"
                + " inbox --verify'");
    refusal.initCause(cause);
    return refusal;
  }

  /** Sets space aside for a message. A damaged copy that it will replace is not held against it. */
  public Quota.Reservation reserve(
      Manifest manifest, long bodyBytes, long share, Optional<Landing> landing) throws IOException {
    Path replaced = placeOf(manifest);
    long credit = Files.exists(replaced) ? Quota.chargeFor(replaced.toFile().length()) : 0;
    return quota.claim(
        manifest.sender(),
        bodyBytes,
        Math.max(share, share + credit),
        landing.map(held -> manifest.summary().id()));
  }

  /**
   * Stores a body under its verified manifest, decrypting it on the way to check every byte.
   *
   * @throws FormatException if the body is not what the manifest says
   */
  public Arrival store(Manifest manifest, InputStream body, long bodyBytes, Quota.Reservation space)
      throws IOException {
    try (StagedFile draft = store.stage(placeOf(manifest))) {
      return checkAndCommit(
          draft, manifest, copying(body, bodyBytes, space.spending(draft.stream())), space);
    }
  }

  /**
   * Stores a body by way of its partial file, which stays if this fails. A body that resumes is
   * checked once it is whole, so that many cuts cost no more than one.
   *
   * @param rest the body from the byte {@code from} on
   * @param checking hears how far that check is
   * @throws FormatException if the whole is not what the manifest says
   */
  public Arrival store(
      Landing landing,
      long from,
      InputStream rest,
      Quota.Reservation space,
      Consumer<Progress> checking)
      throws IOException {
    Manifest manifest = landing.manifest();
    long bodyBytes = landing.bodyBytes();
    try (StagedFile partial = landing.stage(from, placeOf(manifest))) {
      OutputStream out = space.spending(partial.stream());
      if (from == 0) {
        return checkAndCommit(partial, manifest, copying(rest, bodyBytes, out), space);
      }
      Content.of(rest).writeTo(out);
      try (InputStream whole = landing.body()) {
        InputStream watched =
            new Meter(checking).watch(whole, "checking", manifest.summary().name(), bodyBytes);
        return checkAndCommit(partial, manifest, watched, space);
      }
    }
  }

  private Path placeOf(Manifest manifest) {
    return folders.file(manifest.sender(), manifest.summary().id());
  }

  private Arrival checkAndCommit(
      StagedFile draft, Manifest manifest, InputStream body, Quota.Reservation space)
      throws IOException {
    Summary summary = manifest.summary();
    ContentDigest content = Bodies.open(body, identity, summary, OutputStream.nullOutputStream());
    return commit(draft, manifest, content.preview(summary.type()), space);
  }

  /** Seals and stores content that arrived some other way than as a body. */
  public Arrival storePlain(Manifest manifest, byte[] content, Quota.Reservation space)
      throws IOException {
    ByteArrayOutputStream sealed = new ByteArrayOutputStream();

    Bodies.seal(out -> out.write(content), content.length, identity.publicIdentity(), sealed);
    InputStream in = new ByteArrayInputStream(sealed.toByteArray());
    return store(manifest, in, sealed.size(), space);
  }

  private Arrival commit(
      StagedFile draft, Manifest manifest, String preview, Quota.Reservation space)
      throws IOException {
    Fingerprint sender = manifest.sender();
    String id = manifest.summary().id();
    store.prepare(folders.folder(sender));
    InboxEntry entry;
    Optional<Parcel> stored;
    boolean repair;
    synchronized (turns.computeIfAbsent(sender, key -> new Object())) {
      stored = stored(manifest);
      Optional<Arrival> deleted = deleted(manifest);
      if (deleted.isPresent()) {
        return deleted.get();
      }
      repair =
          stored.isPresent()
              ? Files.exists(folders.beside(sender, id, PeerFolders.Note.DAMAGED))
              : Files.exists(folders.file(sender, id)) || folders.isMissing(sender, id);
      Optional<InboxEntry> earlier =
          stored.map(Parcel::entry).or(() -> repair ? index.find(sender, id) : Optional.empty());
      requireSame(earlier.isEmpty() || earlier.get().summary().equals(manifest.summary()));
      Instant time = earlier.map(InboxEntry::received).orElseGet(MessageClock::next);
      entry = new InboxEntry(sender, manifest.summary(), time, preview);
      Parcel.label(draft.stream(), vault, manifest, time, preview);
      peers.authorise(sender);
      // The draft has just been checked, so it may replace even a copy that seems sound.
      draft.commit();
      space.keep();
    }
    folders.register(sender, id);
    folders.noteDamage(sender, id, false);
    try {
      index.append(new Index.Row(entry, draft.size()));
    } catch (IOException diskFull) {
      // The next list reads the parcel instead.
      Cancellation.check();
    }
    return stored.isPresent() && !repair
        ? again(manifest, entry.received())
        : new Arrival(
            Receipt.sign(identity, manifest, entry.received()), Optional.of(entry), repair);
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
