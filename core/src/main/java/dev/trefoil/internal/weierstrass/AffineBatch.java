package dev.trefoil.internal.weierstrass;

import dev.trefoil.internal.field.CurveField;
import dev.trefoil.internal.field.Reveals;
import dev.trefoil.internal.field.Words;
import dev.trefoil.internal.group.AffinePoint;
import dev.trefoil.internal.lanes.Lanes;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * Many affine points that double and add in step, so that one inversion serves them all. By
 * Montgomery's trick, each point's share of it is three products.
 *
 * <p>The affine law divides by zero when a point meets its addend or that addend's opposite. Such a
 * point is marked as spoiled and carries on with nonsense, and the others are not harmed.
 */
final class AffineBatch<E> {
  /** The values of as many points as the lanes hold. */
  final class Bundle {
    final int first;
    final E x = lanes.allocate(1);
    final E y = lanes.allocate(1);
    final E addendX = lanes.allocate(1);
    final E addendY = lanes.allocate(1);
    private final E denominator = lanes.allocate(1);

    /** First the product of all earlier denominators, then the inverse of this one. */
    private final E partial = lanes.allocate(1);

    private Bundle(int first) {
      this.first = first;
    }

    /** Replaces the points by the addends. */
    void start() {
      copy(x, addendX);
      copy(y, addendY);
    }
  }

  final Lanes<E> lanes;
  final List<Bundle> bundles = new ArrayList<>();
  private final CurveField field;
  private final boolean[] spoiled;
  private final E running;

  AffineBatch(Lanes<E> lanes, CurveField field, int count) {
    this.lanes = lanes;
    this.field = field;
    for (int first = 0; first < count; first += lanes.width()) {
      bundles.add(new Bundle(first));
    }
    spoiled = new boolean[bundles.size() * lanes.width()];
    running = lanes.allocate(1);
    E one = lanes.constant(field.modulus().of(BigInteger.ONE), field.plain());
    copy(bundles.get(0).partial, one);
  }

  /** Returns the number of points, with those that fill up the last bundle. */
  int size() {
    return spoiled.length;
  }

  /** Drops the bundles that hold none of the first so many points. */
  void keep(int count) {
    bundles.subList((count - 1) / lanes.width() + 1, bundles.size()).clear();
  }

  void copy(E to, E from) {
    System.arraycopy(from, 0, to, 0, lanes.length());
  }

  /** Makes a finite point the addend of point i. */
  void load(int i, AffinePoint point) {
    Bundle bundle = bundles.get(i / lanes.width());
    lanes.set(bundle.addendX, i - bundle.first, field.words(point.x()), field.forX());
    lanes.set(bundle.addendY, i - bundle.first, field.words(point.y()), field.forY());
  }

  @Reveals("That a point is spoiled. BatchMultiplier says why that is harmless.")
  boolean isSpoiled(int i) {
    return spoiled[i];
  }

  long[] x(int i) {
    return lanes.get(bundles.get(i / lanes.width()).x, i % lanes.width(), field.forX());
  }

  long[] y(int i) {
    return lanes.get(bundles.get(i / lanes.width()).y, i % lanes.width(), field.forY());
  }

  void twice() {
    step(true);
  }

  void add() {
    step(false);
  }

  private void step(boolean doubling) {
    if (markZeros(multiplyUp(doubling, true))) {
      multiplyUp(doubling, false);
    }
    for (int i = bundles.size() - 1; i >= 0; i--) {
      Bundle bundle = bundles.get(i);
      E inverse = running;
      if (i > 0) {
        inverse = bundle.partial;
        lanes.multiply(inverse, inverse, running);
        lanes.multiply(running, running, bundle.denominator);
      }
      if (doubling) {
        lanes.tangent(bundle.x, bundle.y, inverse);
      } else {
        lanes.chord(bundle.x, bundle.y, bundle.addendX, bundle.addendY, inverse);
      }
    }
  }

  /** Leaves the inverse of all denominators' product in {@link #running}, or masks that it is 0. */
  private long multiplyUp(boolean doubling, boolean fresh) {
    for (int i = 0; i < bundles.size(); i++) {
      Bundle bundle = bundles.get(i);
      if (fresh && doubling) {
        lanes.add(bundle.denominator, bundle.y, bundle.y);
      } else if (fresh) {
        lanes.subtract(bundle.denominator, bundle.addendX, bundle.x);
      }
      E product = i + 1 < bundles.size() ? bundles.get(i + 1).partial : running;
      lanes.multiply(product, bundle.partial, bundle.denominator);
    }
    return lanes.invert(running);
  }

  @Reveals("That a point is spoiled. BatchMultiplier says why that is harmless.")
  private boolean markZeros(long anyZero) {
    if (anyZero == 0) {
      return false;
    }
    long[] one = field.modulus().of(BigInteger.ONE);
    for (Bundle bundle : bundles) {
      for (int lane = 0; lane < lanes.width(); lane++) {
        if (Words.isZero(lanes.get(bundle.denominator, lane, field.plain())) != 0) {
          spoiled[bundle.first + lane] = true;
          lanes.set(bundle.denominator, lane, one, field.plain());
        }
      }
    }
    return true;
  }
}
