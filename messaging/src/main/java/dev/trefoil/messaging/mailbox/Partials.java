package dev.trefoil.messaging.mailbox;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.trefoil.hash.Hash;
import dev.trefoil.messaging.home.HomeFile;
import dev.trefoil.messaging.home.PeerFolders;
import dev.trefoil.messaging.home.Store;
import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.messaging.records.Manifest;
import dev.trefoil.messaging.records.Vault;
import dev.trefoil.support.Cancellation;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The messages that have not wholly arrived, kept so that their transfers can resume. */
public final class Partials {
  /** A body of about one frame has no middle to resume from. */
  private static final int LEAST_BYTES = 1 << 16;

  private static final long LOOK_NANOS = Duration.ofMinutes(10).toNanos();

  private final Store store;
  private final Vault vault;
  private final PeerFolders folders;
  private final Map<Path, Landing> landings = new ConcurrentHashMap<>();
  private volatile long nextLook = System.nanoTime();

  Partials(Store store, Vault vault) {
    this.store = store;
    this.vault = vault;
    folders = new PeerFolders(store, HomeFile.PARTIAL);
  }

  private PartialFiles filesOf(Fingerprint sender, String id) {
    return new PartialFiles(store, vault, sender, id, folders.file(sender, id));
  }

  /** Returns those that are arriving or wait to go on, oldest first. */
  public List<PartialMessage> list() throws IOException {
    List<PartialMessage> found = new ArrayList<>();
    for (Fingerprint sender : folders.peers()) {
      folders.ids(sender).forEach(id -> filesOf(sender, id).describe().ifPresent(found::add));
    }
    found.sort(Comparator.comparing(PartialMessage::began));
    return found;
  }

  /**
   * Takes the sole right to a message's partial file. A connection of this process that has it is
   * ended first: after a cut in the network, it would wait out its idle limit.
   *
   * @param manifest verified, and signed by the peer on the connection
   * @param hangUp ends the caller's connection, from any thread
   * @return nothing if the body is small or another process is taking it in; it then goes to a
   *     draft
   */
  public Optional<Landing> take(Manifest manifest, long bodyBytes, Runnable hangUp)
      throws IOException {
    if (bodyBytes <= LEAST_BYTES) {
      return Optional.empty();
    }
    PartialFiles files = filesOf(manifest.sender(), manifest.summary().id());
    Landing landing =
        new Landing(files, manifest, bodyBytes, hangUp, () -> landings.remove(files.body()));
    for (Landing earlier; (earlier = landings.putIfAbsent(files.body(), landing)) != null; ) {
      earlier.hangUp();
      earlier.awaitClosed();
    }
    Optional<Closeable> claim = Optional.empty();
    try {
      claim = claim(files);
      return claim.map(landing::holding);
    } finally {
      if (claim.isEmpty()) {
        landing.close();
      }
    }
  }

  /** Senders choose their ids, so a hash keeps one from claiming another's. */
  private Optional<Closeable> claim(PartialFiles files) throws IOException {
    byte[] name = Hash.SHA256.digest((files.sender() + files.id()).getBytes(US_ASCII));
    return store.claims().tryHold(HexFormat.of().formatHex(name));
  }

  /**
   * Drops what has arrived of a message, ends its transfer in any process, and has its next offer
   * refused for good. Its sender may still choose to try again.
   *
   * @return false if it is no longer on its way
   */
  public boolean cancel(Fingerprint sender, String id) throws IOException {
    PartialFiles files = filesOf(sender, id);
    if (!Files.exists(files.body())) {
      return false;
    }
    store.disk().append(files.cancellation(), new byte[0]);
    files.discard();
    Optional.ofNullable(landings.get(files.body())).ifPresent(Landing::hangUp);
    return !Files.exists(new PeerFolders(store, HomeFile.INBOX).file(sender, id));
  }

  /** Drops what has expired. It looks only now and then, so it may be called often. */
  public void expire() {
    if (System.nanoTime() - nextLook < 0) {
      return;
    }
    nextLook = System.nanoTime() + LOOK_NANOS;
    try {
      for (Fingerprint sender : folders.peers()) {
        for (String name : Store.names(folders.folder(sender))) {
          expire(filesOf(sender, name.replaceFirst("\\.(label|cancelled)$", "")));
        }
      }
    } catch (IOException readOnly) {
      // They only take room, and a backup must open where it lies.
      Cancellation.check();
    }
  }

  private void expire(PartialFiles files) throws IOException {
    Optional<Closeable> claim =
        files.expires().isBefore(Instant.now()) ? claim(files) : Optional.empty();
    if (claim.isPresent()) {
      Closeable held = claim.get();
      try (held) {
        files.discard();
        store.disk().delete(files.cancellation());
      }
    }
  }
}
