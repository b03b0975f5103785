package dev.trefoil.internal.weierstrass;

import dev.trefoil.internal.field.CurveField;
import dev.trefoil.internal.field.Words;
import dev.trefoil.internal.group.AffinePoint;
import dev.trefoil.internal.group.Scalar;
import dev.trefoil.internal.lanes.Lanes;
import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One sum of many public multiples, by Pippenger's method. Each window of a scalar sends its point
 * to the bucket for that digit. Hundreds of buckets take their next point in one step of an {@link
 * AffineBatch}, and so share an inversion.
 *
 * <p>The affine law cannot add equal or opposite points, or infinity. So every sum starts at a
 * multiple of a random point U, which is taken off at the end, and no input can aim at those cases.
 */
final class BucketSum<E> {
  private static final int ABREAST = 512;
  private static final int MAX_WIDTH = 13;

  private final TunedGroup group;
  private final CurveField field;
  private final Lanes<E> lanes;
  private final int width;
  private final int windows;

  /** The number of buckets in a window. */
  private final int columns;

  /** Each is x, then y. */
  private final E points;

  private final E buckets;
  private final Scalar offset;
  private final AffinePoint offsetPoint;

  /**
   * For each entry of a bucket, the next one, or 0. Entry 1 + i·windows + w is point i in window w.
   */
  private final int[] next;

  private final BitSet negative = new BitSet();
  private final int[] first;
  private final int[] sizes;
  private boolean spoiled;

  BucketSum(TunedGroup group, Lanes<E> lanes, int count, SecureRandom random) {
    this.group = group;
    this.lanes = lanes;
    byte[] unpredictable = new byte[group.scalars().byteLength()];
    random.nextBytes(unpredictable);
    offset = group.scalars().fromBytes(unpredictable);
    field = group.field();
    width = bestWidth(count, group.scalars().bits());
    windows = group.scalars().bits() / width + 1;
    columns = 1 << (width - 1);
    points = lanes.allocateSingles(2 * count);
    buckets = lanes.allocateSingles(2 * windows * columns);
    next = new int[1 + count * windows];
    first = new int[windows * columns];
    sizes = new int[first.length];
    offsetPoint = group.multiplyBase(offset);
  }

  /** A bucket costs two additions, and its share of their inversions as much as a third. */
  private static int bestWidth(int count, int bits) {
    return IntStream.rangeClosed(2, MAX_WIDTH)
        .boxed()
        .min(Comparator.comparing(width -> (bits / width + 1) * (count + (3L << (width - 1)))))
        .orElseThrow();
  }

  /** Returns the sum of each kP, or null if an addition did meet an exceptional case. */
  @Nullable ProjectivePoint sumVartime(Scalar[] k, ProjectivePoint[] terms) {
    Accumulator scratch = new Accumulator(field);
    int[] finite =
        IntStream.range(0, k.length)
            .filter(i -> field.isZero(scratch.kernels, terms[i].z) == 0)
            .toArray();
    long[][] inverses =
        field.invertAll(
            scratch.kernels, IntStream.of(finite).mapToObj(i -> terms[i].z).toArray(long[][]::new));
    for (int i = 0; i < finite.length; i++) {
      scratch.rescale(terms[finite[i]].x, terms[finite[i]].y, inverses[i]);
      lanes.setSingle(
          points,
          2 * i,
          field.toWords(scratch.kernels, scratch.addendX, field.forX()),
          field.forX());
      lanes.setSingle(
          points,
          2 * i + 1,
          field.toWords(scratch.kernels, scratch.addendY, field.forY()),
          field.forY());
      distribute(i, k[finite[i]].words());
    }
    // Buckets of like size go together, the largest first.
    long[] order = new long[sizes.length];
    Arrays.setAll(order, bucket -> (long) -sizes[bucket] << Integer.SIZE | bucket);
    Arrays.sort(order);
    for (int from = 0; from < order.length; from += ABREAST) {
      fill(
          Arrays.stream(order, from, Math.min(order.length, from + ABREAST))
              .mapToInt(key -> (int) key)
              .toArray());
    }
    AffineBatch<E> totals = weigh();
    return spoiled ? null : join(totals);
  }

  private void distribute(int point, long[] k) {
    int carry = 0;
    for (int window = 0; window < windows; window++) {
      int digit = Words.bits(k, window * width, width) + carry;
      carry = digit > columns ? 1 : 0;
      digit -= carry << width;
      if (digit != 0) {
        int bucket = window * columns + Math.abs(digit) - 1;
        int entry = 1 + point * windows + window;
        negative.set(entry, digit < 0);
        next[entry] = first[bucket];
        first[bucket] = entry;
        sizes[bucket]++;
      }
    }
  }

  private void fill(int[] chosen) {
    AffineBatch<E> batch = new AffineBatch<>(lanes, field, chosen.length);
    start(batch, batch.bundles, offsetPoint);
    // A lane with nothing left to add keeps its last addend, which must not be U.
    start(batch, List.of(), group.base());
    int active = chosen.length;
    while (true) {
      while (active > 0 && first[chosen[active - 1]] == 0) {
        active--;
        AffineBatch<E>.Bundle done = batch.bundles.get(active / lanes.width());
        lanes.scatter(buckets, 2 * chosen[active], done.x, active - done.first);
        lanes.scatter(buckets, 2 * chosen[active] + 1, done.y, active - done.first);
        spoiled |= batch.isSpoiled(active);
      }
      if (active == 0) {
        return;
      }
      batch.keep(active);
      for (int i = 0; i < active; i++) {
        int entry = first[chosen[i]];
        first[chosen[i]] = next[entry];
        load(batch, i, points, (entry - 1) / windows, negative.get(entry) ? -1 : 0);
      }
      batch.add();
    }
  }

  /** Makes a point every addend, and starts some bundles from it. */
  private void start(AffineBatch<E> batch, List<AffineBatch<E>.Bundle> bundles, AffinePoint point) {
    E x = lanes.constant(field.words(point.x()), field.forX());
    E y = lanes.constant(field.words(point.y()), field.forY());
    for (AffineBatch<E>.Bundle bundle : batch.bundles) {
      batch.copy(bundle.addendX, x);
      batch.copy(bundle.addendY, y);
    }
    bundles.forEach(AffineBatch.Bundle::start);
  }

  private void load(AffineBatch<E> batch, int slot, E singles, int point, int negate) {
    AffineBatch<E>.Bundle bundle = batch.bundles.get(slot / lanes.width());
    lanes.gather(bundle.addendX, slot - bundle.first, singles, 2 * point, 0);
    lanes.gather(bundle.addendY, slot - bundle.first, singles, 2 * point + 1, negate);
  }

  /**
   * Gives each bucket its digit's weight, in all windows at once: a running sum takes the buckets
   * from the top down, and a total takes each running sum. The totals are the batch's first points.
   */
  private AffineBatch<E> weigh() {
    int half = (windows - 1) / lanes.width() + 1;
    AffineBatch<E> batch = new AffineBatch<>(lanes, field, 2 * half * lanes.width());
    List<AffineBatch<E>.Bundle> totals = batch.bundles.subList(0, half);
    List<AffineBatch<E>.Bundle> running = batch.bundles.subList(half, 2 * half);
    AffinePoint twice = group.addVartime(offsetPoint, offsetPoint);
    start(batch, running, twice);
    start(batch, totals, group.addVartime(twice, offsetPoint));
    start(batch, List.of(), offsetPoint);
    for (int column = columns - 1; column >= -1; column--) {
      for (int i = 0; i < half; i++) {
        batch.copy(totals.get(i).addendX, running.get(i).x);
        batch.copy(totals.get(i).addendY, running.get(i).y);
      }
      for (int window = 0; column >= 0 && window < windows; window++) {
        load(batch, running.get(0).first + window, buckets, window * columns + column, 0);
      }
      batch.add();
    }
    spoiled |= IntStream.range(0, batch.size()).anyMatch(batch::isSpoiled);
    return batch;
  }

  private ProjectivePoint join(AffineBatch<E> totals) {
    // A total started at 3U, and took running sums with 2U, 3U and so on.
    BigInteger inWindow = BigInteger.valueOf(3 + (columns + 1L) * (columns + 4L) / 2);
    BigInteger inAll = BigInteger.ZERO;
    Accumulator sum = new Accumulator(field);
    for (int window = windows - 1; window >= 0; window--) {
      sum.twice(width);
      sum.load(sum.checked(totals.x(window), totals.y(window)));
      sum.addComplete();
      inAll = inAll.shiftLeft(width).add(inWindow);
    }
    sum.addComplete(group.timesBase(offset.multiply(group.scalars().ofVartime(inAll.negate()))));
    return new ProjectivePoint(sum);
  }
}
