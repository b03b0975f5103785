package dev.trefoil.internal.edwards;

import static dev.trefoil.internal.edwards.EdwardsField.FIELD;

import dev.trefoil.internal.constants.Curve25519;
import dev.trefoil.internal.field.Digits;
import dev.trefoil.internal.field.EdwardsKernels;
import dev.trefoil.internal.field.Lazy;
import dev.trefoil.internal.field.Reveals;
import dev.trefoil.internal.field.Words;
import dev.trefoil.internal.group.Scalar;
import dev.trefoil.internal.group.ScalarField;
import dev.trefoil.internal.lanes.EdwardsLanes;
import dev.trefoil.internal.lanes.LaneGate;
import dev.trefoil.internal.lanes.LaneKernels;
import dev.trefoil.internal.lanes.LaneSupport;
import dev.trefoil.internal.lanes.WarmUp;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Curve25519 on the tuned engine: the arithmetic of Ed25519 and X25519. Points are their 32-byte
 * encodings. Thread-safe; each table is built on its first use.
 */
public final class EdwardsGroup {
  /** The widths of the sparse digits in a verification. */
  static final int BASE_WIDTH = 9;

  static final int KEY_WIDTH = 5;

  private static final int LANES = LaneKernels.LANES;
  private static final int ORDER_BITS = 253;

  /** About how many field products a multiplication takes, with and without a table. */
  private static final int FIXED_WORK = 350;

  private static final int VARIABLE_WORK = 2_200;

  /** So many X25519 public keys take about as long on the ladder as the table takes to build. */
  private static final int KEYS_WORTH_A_TABLE = 8;

  private static final EdwardsGroup SHARED = new EdwardsGroup();

  private final ScalarField scalars = new ScalarField(Curve25519.ORDER);
  private final long[] order = Words.ofVartime(Curve25519.ORDER, ORDER_BITS / Words.BITS + 2);
  private final Gate gate = new Gate();
  private int montgomeryKeys;

  private final Lazy<EdwardsTable> baseTable =
      new Lazy<>() {
        @Override
        protected EdwardsTable build() {
          return new EdwardsTable(generator(), EdwardsTable.ROWS, EdwardsTable.COLUMNS);
        }
      };

  private final Lazy<EdwardsTable> oddBases =
      new Lazy<>() {
        @Override
        protected EdwardsTable build() {
          return new EdwardsTable(generator(), 1, 1 << (BASE_WIDTH - 2));
        }
      };

  private EdwardsGroup() {}

  /** Returns the group that real keys use. */
  public static EdwardsGroup get() {
    return SHARED;
  }

  /** Returns a group of its own that keeps to one path, for tests. Its lanes are not warmed up. */
  public static EdwardsGroup pinned(boolean lanes) {
    EdwardsGroup group = new EdwardsGroup();
    group.gate.pin(lanes);
    return group;
  }

  /**
   * Does now, on the calling thread, what enough work would start. Tells whether lanes are in use.
   */
  public boolean warmUpLanes() {
    return gate.warmUpNow();
  }

  /** Keeps to scalar code until {@link #warmUpLanes}, however much work comes. */
  public void holdBackLanes() {
    gate.pin(false);
  }

  @Reveals("A constant of the curve.")
  private static EdwardsPoint generator() {
    return Objects.requireNonNull(
        EdwardsPoint.decodeVartime(EdwardsField.bytes(FIELD.modulus().of(Curve25519.BASE_Y))));
  }

  /** Returns the numbers modulo L. */
  public ScalarField scalars() {
    return scalars;
  }

  /** Returns k or k − L, whichever is odd. That serves only the base point, whose order is L. */
  private long[] odd(Scalar k) {
    long[] odd = Arrays.copyOf(k.words(), order.length);
    Words.addMultiple(odd, order, (odd[0] & 1) - 1);
    return odd;
  }

  /** Returns h or h + 1, whichever is odd. A key's order may be a multiple of 8. */
  static long[] oddAbove(long[] h) {
    long[] odd = Arrays.copyOf(h, h.length + 1);
    odd[0] |= 1;
    return odd;
  }

  private EdwardsPoint timesBase(Scalar k) {
    EdwardsLaneMultiplier lanes = gate.lanesFor(FIXED_WORK);
    return lanes != null ? lanes.timesBase(odd(k)) : timesBaseOnLimbs(odd(k));
  }

  private EdwardsPoint timesBaseOnLimbs(long[] odd) {
    EdwardsPoint product = new EdwardsPoint();
    baseTable.get().add(product, odd);
    return product;
  }

  /** Returns kB, in constant time. */
  public byte[] multiplyBase(Scalar k) {
    EdwardsPoint product = timesBase(k);
    return product.encode(FIELD.modulus().invert(product.wordsOfZ()));
  }

  /** Returns each kB, in constant time and for one inversion. */
  public byte[][] multiplyBase(Scalar[] k) {
    EdwardsPoint[] products = new EdwardsPoint[k.length];
    for (int i = 0; i < k.length; i++) {
      products[i] = timesBase(k[i]);
    }
    return encodeAll(products);
  }

  private static byte[][] encodeAll(EdwardsPoint[] points) {
    long[][] z = new long[points.length][];
    for (int i = 0; i < z.length; i++) {
      z[i] = points[i].wordsOfZ();
    }
    z = FIELD.modulus().invertAll(z);
    byte[][] encoded = new byte[points.length][];
    for (int i = 0; i < z.length; i++) {
      encoded[i] = points[i].encode(z[i]);
    }
    return encoded;
  }

  /** Returns sB − hA, without any multiple of the cofactor. */
  public byte[] differenceVartime(Scalar s, Scalar h, EdwardsKey key) {
    EdwardsPoint difference = pointVartime(s, h, key);
    return difference.encode(FIELD.modulus().invertVartime(difference.wordsOfZ()));
  }

  /** Returns the same for many, each by itself. With lanes, four keys go abreast. */
  public byte[][] differencesVartime(Scalar[] s, Scalar[] h, EdwardsKey[] keys) {
    EdwardsPoint[] points = new EdwardsPoint[keys.length];
    EdwardsLaneMultiplier lanes = gate.lanesFor(0);
    int[] plain = IntStream.range(0, keys.length).filter(i -> !keys[i].prepared).toArray();
    for (int first = 0; lanes != null && first + LANES <= plain.length; first += LANES) {
      int[] four = Arrays.copyOfRange(plain, first, first + LANES);
      EdwardsPoint[] results =
          lanes.differencesVartime(
              IntStream.of(four).mapToObj(i -> odd(s[i])).toArray(long[][]::new),
              IntStream.of(four).mapToObj(i -> h[i].words()).toArray(long[][]::new),
              IntStream.of(four).mapToObj(i -> keys[i]).toArray(EdwardsKey[]::new));
      IntStream.range(0, LANES).forEach(lane -> points[four[lane]] = results[lane]);
    }
    Arrays.setAll(points, i -> points[i] != null ? points[i] : pointVartime(s[i], h[i], keys[i]));
    return encodeAll(points);
  }

  private EdwardsPoint pointVartime(Scalar s, Scalar h, EdwardsKey key) {
    EdwardsLaneMultiplier lanes = gate.lanesFor(key.prepared ? 2 * FIXED_WORK : VARIABLE_WORK);
    if (key.prepared) {
      return lanes != null
          ? lanes.preparedDifferenceVartime(odd(s), h.words(), key)
          : fromTablesVartime(odd(s), h.words(), key);
    }
    short[] ofBase =
        Digits.sparseVartime(Arrays.copyOf(s.words(), order.length), BASE_WIDTH, ORDER_BITS);
    short[] ofKey =
        Digits.sparseVartime(Arrays.copyOf(h.words(), order.length), KEY_WIDTH, ORDER_BITS);
    return lanes != null
        ? lanes.differenceVartime(ofBase, ofKey, key)
        : strausVartime(ofBase, ofKey, key);
  }

  private EdwardsPoint fromTablesVartime(long[] s, long[] h, EdwardsKey key) {
    EdwardsPoint sum = new EdwardsPoint();
    baseTable.get().addVartime(sum, s);
    key.table().addVartime(sum, oddAbove(h));
    if (h[0] % 2 == 0) {
      key.table().addEntryVartime(sum, 0, -1, new long[3][sum.x.length]);
    }
    return sum;
  }

  private EdwardsPoint strausVartime(short[] ofBase, short[] ofKey, EdwardsKey key) {
    long[][][] oddKeys = key.opposite.oddMultiples(1 << (KEY_WIDTH - 2));
    EdwardsPoint sum = new EdwardsPoint();
    long[][] scratch = new long[3][sum.x.length];
    int owed = 0;
    for (int i = ofBase.length - 1; i >= 0; i--) {
      owed++;
      if (ofBase[i] != 0 || ofKey[i] != 0 || i == 0) {
        sum.twice(owed);
        owed = 0;
      }
      if (ofBase[i] != 0) {
        oddBases.get().addEntryVartime(sum, 0, ofBase[i], scratch);
      }
      if (ofKey[i] != 0) {
        long[][] addend = oddKeys[Math.abs(ofKey[i]) >> 1];
        negateIf(sum.kernels, addend, ofKey[i] >> 31);
        sum.add(addend);
        negateIf(sum.kernels, addend, ofKey[i] >> 31);
      }
    }
    return sum;
  }

  private static void negateIf(EdwardsKernels kernels, long[][] addend, long mask) {
    kernels.negateIf(addend[0], mask);
    kernels.negateIf(addend[3], mask);
  }

  /** Returns an X25519 secret as RFC 7748 reads it: a multiple of 8 from 2^254 up. */
  public static byte[] clamped(byte[] secret) {
    byte[] clamped = Arrays.copyOf(secret, EdwardsField.BYTES);
    clamped[0] &= (byte) 0xf8;
    clamped[EdwardsField.BYTES - 1] = (byte) ((clamped[EdwardsField.BYTES - 1] & 0x7f) | 0x40);
    return clamped;
  }

  /** Returns X25519 of a secret and a u, in constant time. It is 0 for a point of small order. */
  public byte[] x25519(byte[] secret, byte[] u) {
    long[] k = EdwardsField.words(clamped(secret));
    EdwardsLaneMultiplier lanes = gate.lanesFor(VARIABLE_WORK);
    return lanes != null
        ? MontgomeryLadder.inLanes(lanes.fresh(), lanes.codec(), k, u)
        : MontgomeryLadder.onLimbs(k, u);
  }

  /** Returns the same for many u. With lanes, four go abreast. */
  public byte[][] x25519(byte[] secret, byte[][] u) {
    byte[][] products = new byte[u.length][];
    long[] k = EdwardsField.words(clamped(secret));
    EdwardsLaneMultiplier lanes = gate.lanesFor(0);
    int done = 0;
    for (; lanes != null && done + LANES <= u.length; done += LANES) {
      byte[][] four =
          MontgomeryLadder.abreast(
              lanes.fresh(), lanes.codec(), k, Arrays.copyOfRange(u, done, done + LANES));
      System.arraycopy(four, 0, products, done, LANES);
    }
    for (; done < u.length; done++) {
      products[done] = x25519(secret, u[done]);
    }
    return products;
  }

  /** Returns an X25519 secret's public key, from the Edwards table once that is worth building. */
  public byte[] x25519Base(byte[] secret) {
    if (montgomeryKeys < KEYS_WORTH_A_TABLE) {
      montgomeryKeys++;
      return x25519(secret, Arrays.copyOf(new byte[] {9}, EdwardsField.BYTES));
    }
    return timesBase(scalars.fromBytes(Words.reversed(clamped(secret)))).toMontgomery();
  }

  private final class Gate extends LaneGate<EdwardsLaneMultiplier> {
    Gate() {
      super("Curve25519");
    }

    @Override
    @Reveals("Constants of the curve.")
    protected @Nullable EdwardsLaneMultiplier build() {
      EdwardsLanes kernels = LaneSupport.edwards(Curve25519.P);
      return kernels == null
          ? null
          : new EdwardsLaneMultiplier(kernels, generator(), baseTable.get());
    }

    @Override
    @Reveals("Nothing: it computes on dummy values.")
    protected boolean warmUp(EdwardsLaneMultiplier lanes) {
      byte[] any = clamped(new byte[] {9, 8, 7});
      long[] k = EdwardsField.words(any);
      long[] odd = odd(scalars.fromBytes(any));
      return warm(
          lanes.fresh(),
          FIELD.modulus(),
          lanes.exercise(),
          () ->
              WarmUp.beats(() -> lanes.timesBase(odd), () -> timesBaseOnLimbs(odd))
                  && WarmUp.beats(
                      () -> MontgomeryLadder.inLanes(lanes.fresh(), lanes.codec(), k, any),
                      () -> MontgomeryLadder.onLimbs(k, any)));
    }
  }
}
