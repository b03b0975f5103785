package dev.trefoil.tuned;

import static java.math.BigInteger.valueOf;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.group.Element;
import dev.trefoil.group.Scalar;
import dev.trefoil.lanes.ScalarLanes;
import dev.trefoil.lanes.VectorSupport;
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

/** Lanes and scalar blocks against single calls, which other tests hold against Bouncy Castle. */
class BlockMultiplierTest {
  private final Random random = new Random(5);
  private final List<BlockMultiplier<?>> batches = new ArrayList<>();
  private TunedGroup group;

  private void open(EllipticCurve curve) {
    group = TunedGroup.of(curve);
    batches.add(new BlockMultiplier<>(group, new ScalarLanes(group.field()), 1));
    VectorSupport.lanes(group.curve(), group.field())
        .ifPresent(lanes -> batches.add(new BlockMultiplier<>(group, lanes, 1)));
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

  private static Element[] each(int count, IntFunction<Element> single) {
    return IntStream.range(0, count).mapToObj(single).toArray(Element[]::new);
  }

  private void check(Scalar[] u, Scalar[] v, Scalar[] d) {
    Element[] q = each(d.length, i -> group.multiplyBase(d[i]));
    Element[] products = each(u.length, i -> group.multiplyBase(u[i]));
    Element[] sums = each(u.length, i -> group.sumOfProductsVartime(u[i], v[i], q[i]));
    for (BlockMultiplier<?> batch : batches) {
      assertArrayEquals(products, batch.multiplyBase(u));
      assertArrayEquals(sums, batch.sumOfProductsVartime(u, v, q));
    }
  }

  private void checkOneScalar(Scalar k, int count) {
    Element[] q = Arrays.stream(scalars(count)).map(group::multiplyBase).toArray(Element[]::new);
    for (TunedBatch batch : batches) {
      assertArrayEquals(each(count, i -> group.multiply(k, q[i])), batch.multiply(k, q));
    }
  }

  @ParameterizedTest
  @MethodSource("dev.trefoil.tuned.TunedGroupTest#curves")
  void randomAndEdgeScalarsOnEveryCurve(EllipticCurve curve) {
    open(curve);
    Scalar[] u = scalars(16);
    Scalar[] v = scalars(16);
    for (int i = 0; i < 5; i++) {
      u[i] = group.scalars().ofVartime(valueOf(i - 2));
      v[i + 3] = u[i];
    }
    check(u, v, scalars(16));
    checkOneScalar(u[1], 3);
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
  @MethodSource("dev.trefoil.tuned.TunedGroupTest#toys")
  void everyScalarOnAToyCurve(EllipticCurve curve) {
    open(curve);
    Scalar[] all = new Scalar[curve.order().intValueExact()];
    Arrays.setAll(all, i -> group.scalars().ofVartime(valueOf(i)));
    check(all, scalars(all.length), scalars(all.length));
    check(scalars(all.length), all, scalars(all.length));
  }
}
