package dev.trefoil.provider;

import dev.trefoil.internal.encoding.Rfc8410;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.Ed25519PublicKey;
import java.security.PublicKey;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Prepares the ECDSA and Ed25519 public keys that are seen often, and finds them again by value,
 * since JOSE libraries build a new key object for each token.
 *
 * <p>Time is counted in <em>misses</em>: good signatures verified without tables. A key earns its
 * tables with {@link #ADMISSION} misses in one {@link #WINDOW}, by when it has lost more time than
 * they take to build. A full cache gives up only a key that was idle for {@link #IDLE} misses, and
 * at most one in {@link #REPLACEMENT_GAP}. So keys that are all different cost one counter each,
 * and more keys in rotation than fit leave the cache as it is.
 *
 * <p>No caller ever waits for another. The counters are deliberately unsynchronized: a lost update
 * only delays a decision, and what is returned is always an equal key.
 */
final class PreparedKeys {
  static final int ADMISSION = 64;
  static final int WINDOW = 16_384;
  static final int IDLE = 4_096;
  static final int REPLACEMENT_GAP = 1_024;

  private static final int COUNTERS = 4_096;
  private static final int DEFAULT_CAPACITY = 32;
  private static final int MAX_CAPACITY = 1_024;

  static final PreparedKeys SHARED =
      new PreparedKeys(Integer.getInteger("dev.trefoil.preparedKeys", DEFAULT_CAPACITY));

  private static final class CachedKey {
    final PublicKey key;
    final byte[] point;
    final int hash;
    int lastUse;

    CachedKey(PublicKey key, int now) {
      this.key = key;
      point = point(key);
      hash = hash(point);
      lastUse = now;
    }
  }

  private final int capacity;
  private final byte[] counters = new byte[COUNTERS];
  private final AtomicBoolean admitting = new AtomicBoolean();
  private volatile CachedKey[] entries = {};

  /** Wraps around, so times are compared only by their difference, taken as unsigned. */
  private int misses;

  private int lastAdmission;

  PreparedKeys(int capacity) {
    this.capacity = Math.max(0, Math.min(capacity, MAX_CAPACITY));
  }

  /** Returns an equal key with tables if there is one, or else the key itself. */
  @SuppressWarnings("unchecked") // Keys on one curve are of one class.
  <K extends PublicKey> K find(K key) {
    CachedKey[] known = entries;
    if (known.length == 0) {
      return key;
    }
    byte[] point = point(key);
    int hash = hash(point);
    for (CachedKey entry : known) {
      if (entry.hash == hash
          && Arrays.equals(entry.point, point)
          && curve(entry.key).equals(curve(key))) {
        // While every key hits, time stands still, and threads write nothing that they share.
        if (entry.lastUse != misses) {
          entry.lastUse = misses;
        }
        return (K) entry.key;
      }
    }
    return key;
  }

  /** Counts a good signature that was verified without tables, and builds them when that pays. */
  void countMiss(PublicKey key) {
    if (capacity == 0) {
      return;
    }
    if (++misses % WINDOW == 0) {
      Arrays.fill(counters, (byte) 0);
    }
    int slot = hash(point(key)) & (COUNTERS - 1);
    if (++counters[slot] >= ADMISSION) {
      counters[slot] = 0;
      if (admitting.compareAndSet(false, true)) {
        try {
          admit(key);
        } finally {
          admitting.set(false);
        }
      }
    }
  }

  @SuppressWarnings("ReferenceEquality") // find returns its argument when it finds nothing.
  private void admit(PublicKey key) {
    CachedKey[] known = entries;
    int place = known.length < capacity ? known.length : replaceable(known);
    if (place < 0 || find(key) != key) {
      return;
    }
    CachedKey[] updated = Arrays.copyOf(known, Math.max(known.length, place + 1));
    updated[place] = new CachedKey(prepared(key), misses);
    lastAdmission = misses;
    entries = updated;
  }

  /** Returns the place of the key that was idle longest, or −1 if none may go yet. */
  private int replaceable(CachedKey[] known) {
    int oldest = 0;
    for (int i = 1; i < known.length; i++) {
      if (since(known[i].lastUse) > since(known[oldest].lastUse)) {
        oldest = i;
      }
    }
    boolean due = since(known[oldest].lastUse) >= IDLE && since(lastAdmission) >= REPLACEMENT_GAP;
    return due ? oldest : -1;
  }

  private long since(int time) {
    return Integer.toUnsignedLong(misses - time);
  }

  private static byte[] point(PublicKey key) {
    return key instanceof EcPublicKey ec
        ? ec.encodeCompressed()
        : ((Ed25519PublicKey) key).encode();
  }

  private static Object curve(PublicKey key) {
    return key instanceof EcPublicKey ec ? ec.curve().weierstrass() : Rfc8410.ED25519;
  }

  private static PublicKey prepared(PublicKey key) {
    return key instanceof EcPublicKey ec ? ec.prepared() : ((Ed25519PublicKey) key).prepared();
  }

  /** A point's last bytes are as good as random. Keys made to collide gain only a table. */
  private static int hash(byte[] point) {
    int hash = 0;
    for (int i = Math.max(0, point.length - 4); i < point.length; i++) {
      hash = hash << 8 | (point[i] & 0xff);
    }
    return hash;
  }
}
