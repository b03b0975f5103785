package dev.trefoil.tuned;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.field.CurveField;
import dev.trefoil.field.Kernels;
import dev.trefoil.group.Element;
import dev.trefoil.group.Group;
import dev.trefoil.group.Scalar;
import dev.trefoil.group.Verifier;
import dev.trefoil.limbs.Modulus;
import org.jspecify.annotations.Nullable;

/** A curve's group on the tuned engine. Thread-safe; each table is built on its first use. */
public final class TunedGroup extends Group {
  /** 43 additions and 110 KB for a 256-bit curve. Wider rows take longer to scan than they save. */
  static final int FIXED_WIDTH = 6;

  private static final CurveCache<TunedGroup> CACHE = new CurveCache<>();

  private final TunedCurve arithmetic;
  private final CurveField field;
  private final Element base;
  private final Object tableLock = new Object();
  private volatile @Nullable FixedBase fixedBase;
  private volatile @Nullable Splitter splitter;
  private volatile @Nullable Interleaved interleaved;

  private TunedGroup(EllipticCurve model) {
    super(model);
    arithmetic = TunedCurve.of(model);
    field = arithmetic.field();
    base = Element.ofVartime(model.basePoint());
  }

  /** Returns the group of a curve's short Weierstrass model. */
  public static TunedGroup of(EllipticCurve curve) {
    EllipticCurve model = curve.weierstrass();
    TunedGroup known = CACHE.get(model);
    return known != null ? known : CACHE.keep(model, new TunedGroup(model));
  }

  @Override
  public Element multiplyBase(Scalar k) {
    Accumulator sum = new Accumulator(field);
    fixedBase().multiply(sum, k.words());
    return sum.toElement();
  }

  @Override
  public Element multiply(Scalar k, Element point) {
    if (point.isInfinity()) {
      return point;
    }
    Accumulator sum = new Accumulator(field);
    variableBase().multiply(sum, k.words(), point);
    return sum.toElement();
  }

  @Override
  public Element addVartime(Element left, Element right) {
    return arithmetic.add(left, right);
  }

  @Override
  protected boolean isOnCurve(byte[] x, byte[] y) {
    long[] wordsX = field.words(x);
    long[] wordsY = field.words(y);
    // The top byte may hold bits that the words have no room for.
    Modulus modulus = field.modulus();
    if ((modulus.contains(wordsX) & modulus.contains(wordsY)) == 0
        || field.bytes(wordsX)[0] != x[0]
        || field.bytes(wordsY)[0] != y[0]) {
      return false;
    }
    Kernels kernels = field.kernels();
    return field.isOnCurve(
            kernels,
            field.fromWords(kernels, wordsX, field.forX()),
            field.fromWords(kernels, wordsY, field.forY()))
        != 0;
  }

  @Override
  public Element sumOfProductsVartime(Scalar u, Scalar v, Element q) {
    return q.isInfinity() ? multiplyBase(u) : verifier(q).sumVartime(u, v).toElement();
  }

  @Override
  public TunedVerifier verifier(Element q) {
    return new TunedVerifier(this, q, null);
  }

  @Override
  public Verifier prepare(Element q) {
    return new TunedVerifier(this, q, new FixedBase(field, curve().order(), q, FIXED_WIDTH));
  }

  CurveField field() {
    return field;
  }

  FixedBase fixedBase() {
    FixedBase built = fixedBase;
    if (built == null) {
      synchronized (tableLock) {
        built = fixedBase;
        if (built == null) {
          fixedBase = built = new FixedBase(field, curve().order(), base, FIXED_WIDTH);
        }
      }
    }
    return built;
  }

  VariableBase variableBase() {
    return new VariableBase(splitter(), curve().order(), curve().a().signum() == 0);
  }

  /** Threads that race here each build an equal value, which is small enough not to matter. */
  Splitter splitter() {
    Splitter built = splitter;
    if (built == null) {
      EllipticCurve model = curve();
      splitter =
          built =
              Endomorphism.exists(model)
                  ? new Endomorphism(arithmetic, model)
                  : new Splitter(model.order());
    }
    return built;
  }

  Interleaved interleaved() {
    Interleaved built = interleaved;
    if (built == null) {
      synchronized (tableLock) {
        built = interleaved;
        if (built == null) {
          interleaved = built = new Interleaved(field, splitter(), curve().order(), base);
        }
      }
    }
    return built;
  }
}
