package dev.trefoil.internal.weierstrass;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.field.CurveField;
import dev.trefoil.internal.field.Modulus;
import dev.trefoil.internal.group.AffinePoint;
import dev.trefoil.internal.group.Group;
import dev.trefoil.internal.group.Scalar;
import dev.trefoil.internal.group.Verifier;
import dev.trefoil.internal.lanes.ScalarLanes;
import dev.trefoil.internal.lanes.VectorSupport;
import java.util.Optional;

/** A curve's group on the tuned engine. Thread-safe; each table is built on its first use. */
public final class TunedGroup extends Group {
  /** 43 additions and 110 KB for a 256-bit curve. Wider rows take longer to scan than they save. */
  static final int FIXED_WIDTH = 6;

  private static final CurveCache<TunedGroup> CACHE = new CurveCache<>();

  private final TunedCurve arithmetic;
  private final CurveField field;
  private final AffinePoint base;

  private final Lazy<FixedBase> fixedBase =
      new Lazy<>() {
        @Override
        FixedBase build() {
          return new FixedBase(field, curve().order(), base, FIXED_WIDTH);
        }
      };

  private final Lazy<Splitter> splitter =
      new Lazy<>() {
        @Override
        Splitter build() {
          return Endomorphism.exists(curve())
              ? new Endomorphism(arithmetic, curve())
              : new Splitter(curve().order());
        }
      };

  private final Lazy<SumOfProducts> interleaved =
      new Lazy<>() {
        @Override
        SumOfProducts build() {
          return new SumOfProducts(field, splitter(), curve().order(), base);
        }
      };

  private final Lazy<Optional<TunedBatch>> laneBatch =
      new Lazy<>() {
        @Override
        Optional<TunedBatch> build() {
          return VectorSupport.lanes(curve(), field)
              .map(lanes -> new BatchMultiplier<>(TunedGroup.this, lanes));
        }
      };

  private TunedGroup(EllipticCurve model) {
    super(model);
    arithmetic = TunedCurve.of(model);
    field = arithmetic.field();
    base = AffinePoint.ofVartime(model.basePoint());
  }

  /** Returns the group of a curve's short Weierstrass model. */
  public static TunedGroup of(EllipticCurve curve) {
    EllipticCurve model = curve.weierstrass();
    TunedGroup known = CACHE.get(model);
    return known != null ? known : CACHE.keep(model, new TunedGroup(model));
  }

  @Override
  public AffinePoint multiplyBase(Scalar k) {
    Accumulator sum = new Accumulator(field);
    fixedBase().multiply(sum, k.words());
    return sum.toElement();
  }

  @Override
  public AffinePoint multiply(Scalar k, AffinePoint point) {
    if (point.isInfinity()) {
      return point;
    }
    Accumulator sum = new Accumulator(field);
    variableBase().multiply(sum, k.words(), point);
    return sum.toElement();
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
        : new TunedVerifier(this, q, null).sumVartime(u, v).toElement();
  }

  @Override
  public Verifier verifier(AffinePoint q) {
    return new TunedVerifier(this, q, null);
  }

  @Override
  public Verifier prepare(AffinePoint q) {
    return new TunedVerifier(this, q, new FixedBase(field, curve().order(), q, FIXED_WIDTH));
  }

  /** Returns the multiplications that share inversions, one point at a time. */
  public TunedBatch scalarBatch() {
    return new BatchMultiplier<>(this, new ScalarLanes(field));
  }

  /**
   * Returns the same in SIMD lanes, if the curve has generated code and the Vector API is there.
   */
  public Optional<TunedBatch> laneBatch() {
    return laneBatch.get();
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

  SumOfProducts interleaved() {
    return interleaved.get();
  }
}
