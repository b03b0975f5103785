package dev.trefoil.internal.weierstrass;

import static java.math.BigInteger.valueOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.group.AffinePoint;
import dev.trefoil.internal.group.Group;
import dev.trefoil.internal.group.Scalar;
import dev.trefoil.internal.lanes.Lanes;
import dev.trefoil.internal.lanes.ScalarLanes;
import dev.trefoil.testkit.Slow;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Lanes and scalar blocks against single calls, which other tests hold against Bouncy Castle. */
class BatchMultiplierTest {
  private final Random random = new Random(5);
  private final List<BatchMultiplier<?>> batches = new ArrayList<>();
  private TunedGroup group;
  private int singleCalls;

  /** Counts what a block leaves to single calls. */
  private final class Counted extends Group {
    Counted() {
      super(group.curve());
    }

    @Override
    public AffinePoint multiplyBase(Scalar k) {
      singleCalls++;
      return group.multiplyBase(k);
    }

    @Override
    public AffinePoint multiply(Scalar k, AffinePoint point) {
      singleCalls++;
      return group.multiply(k, point);
    }

    @Override
    public AffinePoint sumOfProductsVartime(Scalar u, Scalar v, AffinePoint q) {
      singleCalls++;
      return group.sumOfProductsVartime(u, v, q);
    }

    @Override
    public AffinePoint addVartime(AffinePoint left, AffinePoint right) {
      return group.addVartime(left, right);
    }

    @Override
    protected boolean isOnCurve(byte[] x, byte[] y) {
      return group.isOnCurve(x, y);
    }
  }

  private void open(EllipticCurve curve) {
    group = TunedGroup.pinned(curve, false);
    batches.add(new BatchMultiplier<>(group, new ScalarLanes(group.field()), 1, new Counted()));
    if (EllipticCurve.names().contains(curve.name())) {
      Lanes<double[]> lanes = TunedGroup.pinned(curve, true).lanesFor(0).fresh();
      batches.add(new BatchMultiplier<>(group, lanes, 1, new Counted()));
    }
  }

  private Scalar[] scalars(int count) {
    BigInteger below = group.curve().order().subtract(BigInteger.ONE);
    return IntStream.range(0, count)
        .mapToObj(
            i ->
                group
                    .scalars()
                    .ofVartime(new BigInteger(600, random).mod(below).add(BigInteger.ONE)))
        .toArray(Scalar[]::new);
  }

  private static AffinePoint[] each(int count, IntFunction<AffinePoint> single) {
    return IntStream.range(0, count).mapToObj(single).toArray(AffinePoint[]::new);
  }

  private void check(Scalar[] u, Scalar[] v, Scalar[] d) {
    AffinePoint[] q = each(d.length, i -> group.multiplyBase(d[i]));
    AffinePoint[] products = each(u.length, i -> group.multiplyBase(u[i]));
    AffinePoint[] sums = each(u.length, i -> group.sumOfProductsVartime(u[i], v[i], q[i]));
    for (BatchMultiplier<?> batch : batches) {
      assertArrayEquals(products, batch.multiplyBase(u));
      assertArrayEquals(sums, batch.sumOfProductsVartime(u, v, q));
    }
  }

  private void checkOneScalar(Scalar k, int count) {
    AffinePoint[] q =
        Arrays.stream(scalars(count)).map(group::multiplyBase).toArray(AffinePoint[]::new);
    for (TunedBatch batch : batches) {
      assertArrayEquals(each(count, i -> group.multiply(k, q[i])), batch.multiply(k, q));
    }
  }

  @ParameterizedTest
  @MethodSource("dev.trefoil.internal.weierstrass.TunedGroupTest#curves")
  void randomAndEdgeScalarsOnEveryCurve(EllipticCurve curve) {
    open(curve);
    Scalar[] u = scalars(16);
    Scalar[] v = scalars(16);
    for (int i = 0; i < 5; i++) {
      u[i] = group.scalars().ofVartime(valueOf(i - 2));
      v[i + 3] = u[i];
    }
    check(u, v, scalars(16));
    // Eight of the points have an edge scalar, and each is in two multiplications.
    assertThat(singleCalls).isLessThanOrEqualTo(2 * 8 * batches.size());
    checkOneScalar(u[1], 3);
  }

  /** A fault in the shared code can spoil every point, and single calls would then hide it. */
  @ParameterizedTest
  @ValueSource(strings = {"secp256k1", "P-256", "brainpoolP256r1"})
  void randomScalarsNeedNoSingleCall(String name) {
    open(EllipticCurve.named(name));
    check(scalars(17), scalars(17), scalars(17));
    checkOneScalar(scalars(1)[0], 17);
    assertEquals(0, singleCalls);
  }

  @Test
  void verificationIsSharedOnlyInLanes() {
    open(EllipticCurve.named("secp256k1"));
    Scalar[] u = scalars(2);
    Scalar[] v = scalars(2);
    AffinePoint[] q = each(2, i -> group.multiplyBase(u[i].add(v[i])));
    Scalar good = group.scalars().fromBytes(group.sumOfProductsVartime(u[0], v[0], q[0]).x());
    for (BatchMultiplier<?> batch : batches) {
      singleCalls = 0;
      assertArrayEquals(
          new boolean[] {true, false}, batch.sumsHaveXVartime(u, v, q, new Scalar[] {good, good}));
      assertEquals(batch == batches.get(0) ? 2 : 0, singleCalls);
    }
  }

  @Test
  @Slow
  void everyLengthAroundTheLanes() {
    open(EllipticCurve.named("secp256k1"));
    for (int count = 1; count <= 34; count++) {
      Scalar[] k = scalars(count);
      check(k, scalars(count), scalars(count));
      checkOneScalar(k[0], count);
    }
  }

  /** With Q = G, the sum meets the table's first addend when v is that digit or its opposite. */
  @Test
  @Slow
  void anExceptionalCaseInAnyOneLane() {
    open(EllipticCurve.named("secp256k1"));
    for (int lane = 0; lane < 18; lane++) {
      Scalar[] u = scalars(18);
      Scalar[] v = scalars(18);
      Scalar[] d = scalars(18);
      d[lane] = group.scalars().ofVartime(BigInteger.ONE);
      Scalar digit =
          group.scalars().ofVartime(valueOf(group.fixedBase().digits(u[lane].words())[0]));
      for (Scalar awkward : List.of(digit, digit.negate(), u[lane].negate())) {
        v[lane] = awkward;
        check(u, v, d);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("dev.trefoil.internal.weierstrass.TunedGroupTest#toys")
  void everyScalarOnAToyCurve(EllipticCurve curve) {
    open(curve);
    Scalar[] all = new Scalar[curve.order().intValueExact()];
    Arrays.setAll(all, i -> group.scalars().ofVartime(valueOf(i)));
    check(all, scalars(all.length), scalars(all.length));
    check(scalars(all.length), all, scalars(all.length));
  }
}
