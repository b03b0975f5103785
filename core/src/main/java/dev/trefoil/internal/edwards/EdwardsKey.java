package dev.trefoil.internal.edwards;

import dev.trefoil.internal.field.Reveals;
import dev.trefoil.internal.lanes.LaneCodec;
import org.jspecify.annotations.Nullable;

/** An Ed25519 public key: a point of the curve, which may have a small order. Thread-safe. */
public final class EdwardsKey {
  /** −A, which is what verification multiplies. It is never changed. */
  final EdwardsPoint opposite;

  final boolean prepared;

  // Each is built when its path is first taken. Threads that race build equal tables.
  private volatile @Nullable EdwardsTable table;
  private volatile @Nullable EdwardsLaneTable laneTable;

  private EdwardsKey(EdwardsPoint opposite, boolean prepared) {
    this.opposite = opposite;
    this.prepared = prepared;
  }

  /** Returns the key with these 32 bytes, or null unless they are a point's canonical encoding. */
  @Reveals("A public key.")
  public static @Nullable EdwardsKey decode(byte[] encoded) {
    EdwardsPoint point = EdwardsPoint.decodeVartime(encoded);
    if (point == null) {
      return null;
    }
    point.kernels.negateIf(point.x, -1);
    point.kernels.negateIf(point.t, -1);
    return new EdwardsKey(point, false);
  }

  /** Returns the same key with tables, so that verifying needs no doubling. */
  public EdwardsKey prepared() {
    if (prepared) {
      return this;
    }
    EdwardsKey key = new EdwardsKey(opposite, true);
    key.table();
    return key;
  }

  /**
   * Returns the same point's u on the Montgomery curve, (1 + y)/(1 − y), or 0 for the neutral one.
   */
  public byte[] toMontgomery() {
    return opposite.copy().toMontgomery();
  }

  /** Tells whether the key has tables. */
  public boolean isPrepared() {
    return prepared;
  }

  EdwardsTable table() {
    EdwardsTable built = table;
    if (built == null) {
      built = new EdwardsTable(opposite, EdwardsTable.ROWS, EdwardsTable.COLUMNS);
      table = built;
    }
    return built;
  }

  EdwardsLaneTable laneTable(LaneCodec codec) {
    EdwardsLaneTable built = laneTable;
    if (built == null) {
      built = new EdwardsLaneTable(table(), codec);
      laneTable = built;
      table = null;
    }
    return built;
  }
}
