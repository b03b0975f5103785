package dev.trefoil.internal.weierstrass;

import dev.trefoil.internal.field.CurveField;
import dev.trefoil.internal.field.Lazy;
import dev.trefoil.internal.group.AffinePoint;
import dev.trefoil.internal.group.Group;
import dev.trefoil.internal.group.Scalar;
import dev.trefoil.internal.lanes.Lanes;
import dev.trefoil.internal.lanes.Lanes.LookUp;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * The multiplications of {@link FixedBase} and {@link VariableBase}, with the same digits, on a
 * whole {@link AffineBatch} at once. Thread-safe.
 *
 * <p>A spoiled point is computed again by a single call. For a secret scalar, that happens only in
 * the last window, and only for some thousands of scalars such as those next to 0 and n. The extra
 * time shows that the scalar is one of them, which trying each against its public point shows too.
 */
final class BatchMultiplier<E> implements TunedBatch {
  /** Fewer points than this gain less from sharing than their inversions cost. */
  private static final int MIN_SHARED = 48;

  private final TunedGroup group;
  private final CurveField field;
  private final Lanes<E> prototype;
  private final int minShared;

  private final Lazy<E> baseTable =
      new Lazy<>() {
        @Override
        protected E build() {
          return prototype.share(group.fixedBase().table().limbs);
        }
      };

  /** Computes the points that are spoiled, or too few to share. */
  private final Group singly;

  BatchMultiplier(TunedGroup group, Lanes<E> prototype) {
    this(group, prototype, MIN_SHARED, group);
  }

  BatchMultiplier(TunedGroup group, Lanes<E> prototype, int minShared, Group singly) {
    this.minShared = minShared;
    this.singly = singly;
    this.group = group;
    this.prototype = prototype;
    field = group.field();
  }

  @Override
  public AffinePoint[] multiplyBase(Scalar[] k) {
    return results(
        k.length,
        block -> addBase(block, k, true, block.lanes::lookUpShared),
        i -> singly.multiplyBase(k[i]));
  }

  @Override
  public AffinePoint[] multiply(Scalar k, AffinePoint[] points) {
    int[] digits = group.variableBase().digits(k.words());
    return results(
        points.length,
        block -> multiply(block, i -> digits, points, block.lanes::lookUpOwn),
        i -> singly.multiply(k, points[i]));
  }

  @Override
  public boolean[] sumsHaveXVartime(Scalar[] u, Scalar[] v, AffinePoint[] q, Scalar[] r) {
    AffinePoint[] sums = isInStep(u.length) ? sumOfProductsVartime(u, v, q) : null;
    boolean[] verdicts = new boolean[u.length];
    for (int i = 0; i < verdicts.length; i++) {
      verdicts[i] =
          sums == null
              ? singly.verifier(q[i]).sumHasXVartime(u[i], v[i], r[i])
              : group.scalars().isXOf(r[i], sums[i]);
    }
    return verdicts;
  }

  /** Without lanes, skipping zero digits gains more than moving all points in step. */
  private boolean isInStep(int count) {
    return prototype.width() > 1 && count >= minShared;
  }

  @Override
  public AffinePoint[] sumsVartime(Scalar[] u, Scalar[] v, AffinePoint[] q) {
    return isInStep(u.length)
        ? sumOfProductsVartime(u, v, q)
        : IntStream.range(0, u.length)
            .mapToObj(i -> singly.sumOfProductsVartime(u[i], v[i], q[i]))
            .toArray(AffinePoint[]::new);
  }

  AffinePoint[] sumOfProductsVartime(Scalar[] u, Scalar[] v, AffinePoint[] q) {
    Consumer<AffineBatch<E>> sum =
        block -> {
          multiply(
              block,
              i -> group.variableBase().digits(v[i].words()),
              q,
              block.lanes::fetchOwnVartime);
          addBase(block, u, false, block.lanes::fetchSharedVartime);
        };
    return results(u.length, sum, i -> singly.sumOfProductsVartime(u[i], v[i], q[i]));
  }

  private AffinePoint[] results(
      int count, Consumer<AffineBatch<E>> shared, IntFunction<AffinePoint> single) {
    AffinePoint[] results = new AffinePoint[count];
    if (count < minShared) {
      Arrays.setAll(results, single);
      return results;
    }
    AffineBatch<E> block = new AffineBatch<>(prototype.fresh(), field, count);
    shared.accept(block);
    Accumulator exit = new Accumulator(field);
    for (int i = 0; i < count; i++) {
      results[i] = block.isSpoiled(i) ? single.apply(i) : exit.checked(block.x(i), block.y(i));
    }
    return results;
  }

  /** Returns [position][point] from each point's digits. Padding repeats the first points. */
  private static int[][] byPosition(int size, int count, IntFunction<int[]> digitsOf) {
    int[][] digits = new int[0][];
    for (int i = 0; i < size; i++) {
      int[] own = digitsOf.apply(i % count);
      if (i == 0) {
        digits = new int[own.length][size];
      }
      for (int position = 0; position < own.length; position++) {
        digits[position][i] = own[position];
      }
    }
    return digits;
  }

  private void addBase(AffineBatch<E> block, Scalar[] k, boolean start, LookUp<E> lookUp) {
    FixedBase fixedBase = group.fixedBase();
    E table = baseTable.get();
    int[][] digits = byPosition(block.size(), k.length, i -> fixedBase.digits(k[i].words()));
    int columns = fixedBase.table().columns;
    for (int row = 0; row < digits.length; row++) {
      for (AffineBatch<E>.Bundle b : block.bundles) {
        lookUp.into(b.addendX, b.addendY, table, row, columns, digits[row], b.first);
      }
      addOrStart(block, start && row == 0);
    }
  }

  private void addOrStart(AffineBatch<E> block, boolean start) {
    if (start) {
      block.bundles.forEach(AffineBatch.Bundle::start);
    } else {
      block.add();
    }
  }

  private void multiply(
      AffineBatch<E> block, IntFunction<int[]> digitsOf, AffinePoint[] points, LookUp<E> lookUp) {
    VariableBase method = group.variableBase();
    int columns = 1 << (method.width() - 1);
    List<E> tables = oddMultiples(block, points, columns);
    int[][] digits = byPosition(block.size(), points.length, digitsOf);
    int parts = group.splitter().parts();
    E beta = block.lanes.constant(field.modulus().of(group.splitter().beta()), field.plain());
    for (int position = digits.length - 1; position >= 0; position--) {
      for (int i = 0; i < tables.size(); i++) {
        AffineBatch<E>.Bundle b = block.bundles.get(i);
        lookUp.into(b.addendX, b.addendY, tables.get(i), 0, columns, digits[position], b.first);
        if (position % parts == 1) {
          block.lanes.multiply(b.addendX, b.addendX, beta);
        }
      }
      addOrStart(block, position == digits.length - 1);
      for (int i = 0; position > 0 && position % parts == 0 && i < method.width(); i++) {
        block.twice();
      }
    }
  }

  /** Returns each bundle's table of P, 3P, 5P and so on. */
  private List<E> oddMultiples(AffineBatch<E> block, AffinePoint[] points, int columns) {
    for (int i = 0; i < block.size(); i++) {
      block.load(i, points[i % points.length]);
    }
    addOrStart(block, true);
    block.twice();
    int length = block.lanes.length();
    List<E> tables = new ArrayList<>();
    E spare = block.lanes.allocate(1);
    for (AffineBatch<E>.Bundle b : block.bundles) {
      tables.add(block.lanes.allocate(2 * columns));
      swap(block, b.x, b.addendX, spare);
      swap(block, b.y, b.addendY, spare);
    }
    for (int column = 0; column < columns; column++) {
      if (column > 0) {
        block.add();
      }
      for (int i = 0; i < tables.size(); i++) {
        System.arraycopy(block.bundles.get(i).x, 0, tables.get(i), 2 * column * length, length);
        System.arraycopy(
            block.bundles.get(i).y, 0, tables.get(i), (2 * column + 1) * length, length);
      }
    }
    return tables;
  }

  private void swap(AffineBatch<E> block, E left, E right, E spare) {
    block.copy(spare, left);
    block.copy(left, right);
    block.copy(right, spare);
  }
}
