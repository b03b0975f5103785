package dev.trefoil.internal.weierstrass;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.field.CurveField;
import dev.trefoil.internal.field.Lazy;
import dev.trefoil.internal.field.Modulus;
import dev.trefoil.internal.group.AffinePoint;
import dev.trefoil.internal.group.Group;
import dev.trefoil.internal.group.Scalar;
import dev.trefoil.internal.group.Verifier;
import dev.trefoil.internal.lanes.Lanes;
import dev.trefoil.internal.lanes.ScalarLanes;
import java.security.SecureRandom;
import org.jspecify.annotations.Nullable;

/** A curve's group on the tuned engine. Thread-safe; each table is built on its first use. */
public final class TunedGroup extends Group {
  /** About how many field products a multiplication takes for each bit, from a table. */
  static final int FIXED_WORK = 2;

  /** The same for any point. */
  static final int VARIABLE_WORK = 10;

  /** Fewer terms than this are multiplied one by one. */
  private static final int WORTH_BUCKETS = 6;

  /** So many multiples of G are found without its table, which costs more than they do. */
  static final int BEFORE_TABLE = 4;

  private static final CurveCache<TunedGroup> CACHE = new CurveCache<>();

  private final TunedCurve arithmetic;
  private final CurveField field;
  private final AffinePoint base;

  private final Lazy<FixedBase> fixedBase =
      new Lazy<>() {
        @Override
        protected FixedBase build() {
          return new FixedBase(field, curve().order(), base, 1);
        }
      };

  private final Lazy<Splitter> splitter =
      new Lazy<>() {
        @Override
        protected Splitter build() {
          return Endomorphism.exists(curve())
              ? new Endomorphism(arithmetic, curve())
              : new Splitter(curve().order());
        }
      };

  private final Lazy<SumOfProducts> sumOfProducts =
      new Lazy<>() {
        @Override
        protected SumOfProducts build() {
          return new SumOfProducts(field, splitter(), curve().order(), base);
        }
      };

  private final Lazy<Abscissas> abscissas =
      new Lazy<>() {
        @Override
        protected Abscissas build() {
          return new Abscissas(field, curve());
        }
      };

  private final GroupGate gate;

  /** Threads may lose each other's counts, which only delays the table. */
  private int withoutTable = BEFORE_TABLE;

  TunedGroup(EllipticCurve model) {
    super(model);
    arithmetic = TunedCurve.of(model);
    field = arithmetic.field();
    base = AffinePoint.ofVartime(model.basePoint());
    gate = new GroupGate(this);
  }

  /** Returns the group of a curve's short Weierstrass model. */
  public static TunedGroup of(EllipticCurve curve) {
    EllipticCurve model = curve.weierstrass();
    TunedGroup known = CACHE.get(model);
    return known != null ? known : CACHE.keep(model, new TunedGroup(model));
  }

  /**
   * Returns a group of its own that keeps to one path, for tests and benchmarks. Its lanes are not
   * warmed up.
   *
   * @throws IllegalStateException if lanes are asked for and the curve or the JVM has none
   */
  public static TunedGroup pinned(EllipticCurve curve, boolean lanes) {
    TunedGroup group = new TunedGroup(curve.weierstrass());
    group.withoutTable = 0;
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

  /** Returns the lanes for work of so many products for each bit, or null if it must be scalar. */
  @Nullable LaneMultiplier lanesFor(long work) {
    return gate.lanesFor(work * scalars().bits());
  }

  @Override
  public AffinePoint multiplyBase(Scalar k) {
    return affine(timesBase(k));
  }

  @Override
  public AffinePoint multiply(Scalar k, AffinePoint point) {
    return affine(times(k, projective(point)));
  }

  /** Returns a point in projective form. */
  public ProjectivePoint projective(AffinePoint point) {
    Accumulator same = new Accumulator(field);
    if (!point.isInfinity()) {
      same.load(point);
      same.start();
    }
    return new ProjectivePoint(same);
  }

  /** Returns a point in affine form, for one inversion, after checking that it is on the curve. */
  public AffinePoint affine(ProjectivePoint point) {
    return new Accumulator(field, point).toAffine();
  }

  /** Returns kG, in constant time. */
  public ProjectivePoint timesBase(Scalar k) {
    Accumulator product = new Accumulator(field);
    LaneMultiplier lanes = lanesFor(FIXED_WORK);
    if (lanes != null) {
      lanes.multiplyBase(product, k.words());
    } else if (withoutTable > 0) {
      withoutTable--;
      return times(k, projective(base));
    } else {
      fixedBase().multiply(product, k.words());
    }
    return new ProjectivePoint(product);
  }

  /** Returns kP for any point, in constant time. */
  public ProjectivePoint times(Scalar k, ProjectivePoint point) {
    Accumulator product = new Accumulator(field, point);
    long infinite = field.isZero(product.kernels, point.z);
    LaneMultiplier lanes = lanesFor(VARIABLE_WORK);
    if (lanes != null) {
      lanes.multiply(product, k.words());
    } else {
      variableBase().multiply(product, k.words());
    }
    product.replaceIf(point.x, point.y, point.z, infinite);
    return new ProjectivePoint(product);
  }

  /** Returns P + Q for any points, in constant time. */
  public ProjectivePoint plus(ProjectivePoint left, ProjectivePoint right) {
    Accumulator sum = new Accumulator(field, left);
    sum.addComplete(right);
    return new ProjectivePoint(sum);
  }

  /** Returns −P, in constant time. */
  public ProjectivePoint negate(ProjectivePoint point) {
    Accumulator opposite = new Accumulator(field, point);
    opposite.kernels.negateIf(opposite.y, -1);
    return new ProjectivePoint(opposite);
  }

  /** Tells whether a point is at infinity, and reveals nothing else. */
  public boolean isInfinity(ProjectivePoint point) {
    return new Accumulator(field, point).isInfinity();
  }

  /**
   * Returns the sum of each kP, for public values. Memory grows with their number.
   *
   * @param random draws an offset, on which the time may depend but never the result
   */
  public ProjectivePoint sumVartime(Scalar[] k, ProjectivePoint[] points, SecureRandom random) {
    ProjectivePoint sum =
        k.length < WORTH_BUCKETS || scalars().bits() < Long.SIZE
            ? null
            : new BucketSum<>(this, abreast(k.length), k.length, random).sumVartime(k, points);
    if (sum == null) {
      sum = projective(AffinePoint.INFINITY);
      for (int i = 0; i < k.length; i++) {
        sum = plus(sum, times(k[i], points[i]));
      }
    }
    return sum;
  }

  /** Returns the widest arithmetic at hand, for work of so many products for each bit. */
  private Lanes<?> abreast(int work) {
    LaneMultiplier lanes = lanesFor(work);
    return lanes != null ? lanes.fresh() : new ScalarLanes(field);
  }

  @Override
  public @Nullable AffinePoint[] liftVartime(byte[]... encoded) {
    if (!Abscissas.serves(curve())) {
      return super.liftVartime(encoded);
    }
    Lanes<?> lanes = encoded.length > 1 ? abreast(encoded.length) : new ScalarLanes(field);
    return abscissas.get().liftVartime(lanes, encoded);
  }

  @Override
  public AffinePoint addVartime(AffinePoint left, AffinePoint right) {
    return arithmetic.add(left, right);
  }

  @Override
  protected boolean isOnCurve(byte[] x, byte[] y) {
    long[] wordsX = field.words(x);
    long[] wordsY = field.words(y);
    // The top byte may hold bits that the words have no room for.
    Modulus modulus = field.modulus();
    return (modulus.contains(wordsX) & modulus.contains(wordsY)) != 0
        && field.bytes(wordsX)[0] == x[0]
        && field.bytes(wordsY)[0] == y[0]
        && field.isOnCurve(field.kernels(), wordsX, wordsY) != 0;
  }

  @Override
  public AffinePoint sumOfProductsVartime(Scalar u, Scalar v, AffinePoint q) {
    return q.isInfinity()
        ? multiplyBase(u)
        : new TunedVerifier(this, q, false).sumVartime(u, v).toAffineVartime();
  }

  @Override
  public Verifier verifier(AffinePoint q) {
    return new TunedVerifier(this, q, false);
  }

  @Override
  public Verifier prepare(AffinePoint q) {
    return new TunedVerifier(this, q, true);
  }

  /**
   * Returns the multiplications that share inversions, for so many items with or without a table.
   */
  public TunedBatch batch(int items, boolean fixedBase) {
    // Sharing inversions saves about a third of the products.
    LaneMultiplier lanes = lanesFor(2L * items * (fixedBase ? FIXED_WORK : VARIABLE_WORK) / 3);
    return lanes != null ? lanes.batch() : new BatchMultiplier<>(this, new ScalarLanes(field));
  }

  /** Returns G. */
  public AffinePoint base() {
    return base;
  }

  CurveField field() {
    return field;
  }

  FixedBase fixedBase() {
    return fixedBase.get();
  }

  VariableBase variableBase() {
    return new VariableBase(splitter(), curve().order(), curve().a().signum() == 0);
  }

  Splitter splitter() {
    return splitter.get();
  }

  SumOfProducts sumOfProducts() {
    return sumOfProducts.get();
  }
}
