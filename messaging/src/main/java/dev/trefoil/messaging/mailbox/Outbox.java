package dev.trefoil.messaging.mailbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.internal.io.StagedFile;
import dev.trefoil.messaging.home.HomeFile;
import dev.trefoil.messaging.home.Peer;
import dev.trefoil.messaging.home.PeerFolders;
import dev.trefoil.messaging.home.Store;
import dev.trefoil.messaging.home.UnreadableFileException;
import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.messaging.records.FormatException;
import dev.trefoil.messaging.records.Identity;
import dev.trefoil.messaging.records.Manifest;
import dev.trefoil.messaging.records.MessageType;
import dev.trefoil.messaging.records.Receipt;
import dev.trefoil.messaging.records.RecordKind;
import dev.trefoil.messaging.records.RecordReader;
import dev.trefoil.messaging.records.RecordWriter;
import dev.trefoil.messaging.records.Summary;
import dev.trefoil.messaging.records.Vault;
import dev.trefoil.support.Cancellation;
import dev.trefoil.support.Failures;
import dev.trefoil.support.Inputs;
import dev.trefoil.support.Meter;
import dev.trefoil.support.Progress;
import dev.trefoil.support.Sizes;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Messages that wait for their receipt: a client's for its server, and a server's replies. Queuing
 * seals a copy, so the original may then change or go. Interrupting the thread cancels it.
 */
public final class Outbox {
  private final Store store;
  private final Identity identity;
  private final Vault vault;
  private final Receipts receipts;
  private final SentTexts texts;
  private final Quota quota;
  private final PeerFolders folders;
  private Optional<Consignment> consignment = Optional.empty();

  Outbox(
      Store store,
      Identity identity,
      Vault vault,
      Receipts receipts,
      SentTexts texts,
      Quota quota) {
    this.texts = texts;
    this.store = store;
    this.identity = identity;
    this.vault = vault;
    this.receipts = receipts;
    this.quota = quota;
    folders = new PeerFolders(store, HomeFile.OUTBOX);
  }

  Outbox queuingInto(Consignment owner) {
    Outbox view = new Outbox(store, identity, vault, receipts, texts, quota);
    view.consignment = Optional.of(owner);
    return view;
  }

  /** Queues text of at most {@link Summary#MAX_TEXT_BYTES}. */
  public Queued queueText(Peer to, String text) throws IOException {
    byte[] bytes = text.getBytes(UTF_8);
    if (bytes.length > Summary.MAX_TEXT_BYTES) {
      throw new IllegalArgumentException(
          "a text holds at most " + Sizes.format(Summary.MAX_TEXT_BYTES) + "; send it as a file");
    }

    requireReachable(to);
    String id = Summary.newId();
    texts.keep(to.fingerprint(), id, text);
    try {
      return queue(to, id, MessageType.TEXT, "", out -> out.write(bytes), bytes.length);
    } catch (IOException e) {
      texts.removeIfOrphan(to.fingerprint(), id);
      throw e;
    }
  }

  /**
   * Queues a folder as one zip, named after it. The second listener hears of each thing that is
   * left out, and why.
   */
  public Queued queueFolder(
      Peer to, Path folder, Consumer<Progress> progress, Consumer<String> leftOut)
      throws IOException {
    ZippedFolder zip = new ZippedFolder(folder, store.root());
    return queueFile(to, zip.zipName(), zip.content(new Meter(progress), leftOut), zip.size());
  }

  /** Queues a file under its own name. */
  public Queued queueFile(Peer to, Path file, Consumer<Progress> progress) throws IOException {
    try (InputStream in = Inputs.open(file)) {
      return queueFile(to, String.valueOf(file.getFileName()), in, Inputs.sizeOf(file), progress);
    }
  }

  /**
   * Queues the rest of a stream as a file.
   *
   * @param size only for progress; may be {@link Progress#UNKNOWN}
   */
  public Queued queueFile(
      Peer to, String name, InputStream content, long size, Consumer<Progress> progress)
      throws IOException {
    return queueFile(
        to, name, Content.of(new Meter(progress).watch(content, "sealing", name, size)), size);
  }

  Queued queueFile(Peer to, String name, Content content, long size) throws IOException {
    if (name.getBytes(UTF_8).length > Summary.MAX_NAME_BYTES) {
      throw new IllegalArgumentException(
          "a name holds at most " + Summary.MAX_NAME_BYTES + " bytes");
    }
    requireReachable(to);
    return queue(to, Summary.newId(), MessageType.FILE, name, content, size);
  }

  private static void requireReachable(Peer to) {
    if (to.revoked()) {
      throw new IllegalArgumentException(to.name() + " is revoked, so nothing can reach it");
    }
  }

  private Queued queue(Peer to, String id, MessageType type, String name, Content in, long size)
      throws IOException {
    try (StagedFile draft = store.stage(folders.file(to.fingerprint(), id))) {
      ContentDigest content =
          Bodies.seal(in, size, to.identity(), quota.leavingRoom(draft.stream()));
      Summary summary =
          new Summary(id, type, name, content.size(), HexFormat.of().formatHex(content.sha256()));
      Manifest manifest = Manifest.sign(identity, to.fingerprint(), summary);
      long bodyBytes = draft.size();
      Parcel.label(draft.stream(), vault, manifest, manifest.time(), content.preview(type));
      store.prepare(folders.folder(to.fingerprint()));
      if (consignment.isPresent()) {
        consignment.get().claim(to.fingerprint(), id);
      }
      draft.commit();
      folders.register(to.fingerprint(), id);
      Queued queued = new Queued(manifest, bodyBytes, content.preview(type), Optional.empty());
      consignment.ifPresent(owner -> owner.add(queued));
      return queued;
    } catch (IOException e) {
      Cancellation.check();
      throw e;
    }
  }

  /** Returns everything that is queued, oldest first. */
  public Survey<Queued> survey() throws IOException {
    return Survey.of(folders, this::read, Queued::time);
  }

  /** Returns the queued messages that can be read. */
  public List<Queued> list() throws IOException {
    return survey().sound();
  }

  /** Returns what should be offered to a peer, oldest first. */
  public List<Queued> dueFor(Fingerprint peer) throws IOException {
    List<Queued> due = new ArrayList<>();
    for (String id : folders.ids(peer)) {
      try {
        if (!isClaimed(id)) {
          read(peer, id).filter(queued -> queued.refusal().isEmpty()).ifPresent(due::add);
        }
      } catch (UnreadableFileException reportedByASurvey) {
        // The others go on.
      }
    }
    due.sort(Comparator.comparing(Queued::time));
    return due;
  }

  /** Returns whether a message belongs to the {@link Consignment} of another running command. */
  public boolean isClaimed(String id) throws IOException {
    return consignment.filter(owner -> owner.has(id)).isEmpty() && store.claims().isHeld(id);
  }

  /**
   * Returns the message, sound or damaged, whose id starts so, or throws IllegalArgumentException.
   */
  public Survey<Queued> pick(String id) throws IOException {
    return survey().pick(Queued::id, id, "message in the outbox");
  }

  private Optional<Queued> read(Fingerprint peer, String id) throws UnreadableFileException {
    return Parcel.find(folders, peer, id, vault)
        .map(
            parcel ->
                new Queued(
                    parcel.manifest(), parcel.bodyBytes(), parcel.preview(), refusalOf(peer, id)));
  }

  /** A note that cannot be read still sets its message aside, where it can be retried. */
  private Optional<String> refusalOf(Fingerprint peer, String id) {
    try {
      return Store.read(
          note(peer, id), Outbox::readNote, "It only held the reason; try the message again.");
    } catch (UnreadableFileException e) {
      return Optional.of(Failures.explain(e));
    }
  }

  private static String readNote(byte[] record) throws FormatException {
    RecordReader in = RecordReader.of(RecordKind.SET_ASIDE, record);
    String why = in.text();
    in.end();
    return why;
  }

  /** Returns whether a message is still queued. */
  public boolean holds(Queued queued) {
    return Files.exists(file(queued));
  }

  /** Opens a message's sealed body, after its first bytes. It is the same at every attempt. */
  public InputStream body(Queued queued, long from) throws IOException {
    InputStream in = Files.newInputStream(file(queued));
    try {
      in.skipNBytes(from);
      return BoundedInput.of(in, queued.bodyBytes() - from);
    } catch (IOException e) {
      in.close();
      throw e;
    }
  }

  /** Keeps a verified receipt, and only then lets go of its message. */
  public void complete(Queued queued, Receipt receipt) throws IOException {
    texts.keepStart(queued);
    receipts.keep(receipt);
    folders.remove(queued.recipient(), queued.id());
  }

  /** Stops offering a message that its recipient refused for good. */
  public void setAside(Queued queued, String why) throws IOException {
    byte[] record = new RecordWriter(RecordKind.SET_ASIDE).text(why).toBytes();
    store.write(note(queued.recipient(), queued.id()), store.checksummed(record));
  }

  /** Offers a message that was set aside again. */
  public void retry(Queued queued) throws IOException {
    store.delete(note(queued.recipient(), queued.id()));
  }

  /** Removes a message. A transfer of it that is under way, in any process, stops. */
  public void discard(Queued queued) throws IOException {
    discard(queued.recipient(), queued.id());
  }

  void discard(Fingerprint recipient, String id) throws IOException {
    folders.remove(recipient, id);
    texts.removeIfOrphan(recipient, id);
  }

  private Path file(Queued queued) {
    return folders.file(queued.recipient(), queued.id());
  }

  private Path note(Fingerprint peer, String id) {
    return folders.beside(peer, id, PeerFolders.Note.REFUSED);
  }
}
