package dev.trefoil.messaging.home;

import dev.trefoil.messaging.records.Checksummed;
import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.messaging.records.FormatException;
import dev.trefoil.messaging.records.RecordKind;
import dev.trefoil.messaging.records.RecordReader;
import dev.trefoil.messaging.records.RecordWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * When each peer was last connected. Only the running server writes this. It stands apart from the
 * roster, so that a visit never rewrites the file that decides who is trusted.
 */
public final class Visits {
  private static final String WAY_OUT =
      "It only held the times of last visits, and the server writes it again at the next.";

  private final Store store;
  private final Path file;
  private final Map<Fingerprint, Instant> unsaved = new ConcurrentHashMap<>();

  Visits(Store store) {
    this.store = store;
    file = store.path(HomeFile.VISITS);
  }

  /** Notes, in memory, that a peer is here now. */
  public void note(Fingerprint peer) {
    unsaved.put(peer, Instant.now().truncatedTo(ChronoUnit.MILLIS));
  }

  /** Returns the last visit of each peer that is known to have come. */
  public synchronized Map<Fingerprint, Instant> all() throws UnreadableFileException {
    Map<Fingerprint, Instant> all =
        Store.read(file, Visits::decode, WAY_OUT).orElseGet(HashMap::new);
    all.putAll(unsaved);
    return all;
  }

  /** Writes what was noted, if anything was. */
  public synchronized void save() throws IOException {
    Map<Fingerprint, Instant> noted = Map.copyOf(unsaved);
    if (noted.isEmpty()) {
      return;
    }
    Map<Fingerprint, Instant> all = noted;
    try {
      all = all();
    } catch (UnreadableFileException e) {
      if (!e.isDamage()) {
        throw e;
      }
    }
    RecordWriter out = new RecordWriter(RecordKind.VISITS);
    all.forEach((peer, time) -> out.hex(peer.hex()).time(time));
    store.write(file, Checksummed.wrap(out.toBytes()));
    noted.forEach(unsaved::remove);
  }

  private static Map<Fingerprint, Instant> decode(byte[] record) throws FormatException {
    RecordReader in = RecordReader.of(RecordKind.VISITS, record);
    Map<Fingerprint, Instant> all = new HashMap<>();
    while (in.hasMore()) {
      all.put(new Fingerprint(in.hex(Fingerprint.BYTES)), in.time());
    }
    return all;
  }
}
