package dev.trefoil.internal.weierstrass;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.field.CurveField;
import dev.trefoil.internal.field.Power;
import dev.trefoil.internal.field.Words;
import dev.trefoil.internal.group.AffinePoint;
import dev.trefoil.internal.lanes.Lanes;
import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Finds the points that have given x coordinates, for p ≡ 3 (mod 4). Public values only. */
final class Abscissas {
  private final CurveField field;
  private final Power root;
  private final long[] a;
  private final long[] b;

  Abscissas(CurveField field, EllipticCurve model) {
    this.field = field;
    root = new Power(model.p().add(BigInteger.ONE).shiftRight(2));
    a = field.modulus().of(model.a());
    b = field.modulus().of(model.b());
  }

  /** Tells whether one power gives the curve's square roots. */
  static boolean serves(EllipticCurve model) {
    return model.p().testBit(1) && model.p().bitLength() > Long.SIZE;
  }

  /** Takes SEC 1's compressed encodings, and gives null for each that is no point's. */
  <E> @Nullable AffinePoint[] liftVartime(Lanes<E> lanes, byte[][] encoded) {
    @Nullable AffinePoint[] points = new AffinePoint[encoded.length];
    E x = lanes.element();
    E right = lanes.element();
    E coefficientA = lanes.constant(a, field.plain());
    E coefficientB = lanes.constant(b, field.plain());
    long[][] numbers = new long[lanes.width()][];
    for (int first = 0; first < encoded.length; first += lanes.width()) {
      int count = Math.min(lanes.width(), encoded.length - first);
      for (int lane = 0; lane < count; lane++) {
        numbers[lane] = field.modulus().reduce(abscissa(encoded[first + lane]));
        lanes.set(x, lane, numbers[lane], field.plain());
      }
      lanes.square(right, x);
      lanes.add(right, right, coefficientA);
      lanes.multiply(right, right, x);
      lanes.add(right, right, coefficientB);
      E y = root.of(lanes, right);
      lanes.square(x, y);
      lanes.subtract(x, x, right);
      for (int lane = 0; lane < count; lane++) {
        byte[] own = encoded[first + lane];
        long[] ordinate = lanes.get(y, lane, field.plain());
        field.modulus().negateIf(ordinate, -((ordinate[0] ^ own[0]) & 1));
        if (Words.isZero(lanes.get(x, lane, field.plain())) != 0
            && own[0] == (2 | (ordinate[0] & 1))
            && Arrays.equals(field.bytes(numbers[lane]), abscissa(own))) {
          points[first + lane] = AffinePoint.trusted(abscissa(own), field.bytes(ordinate));
        }
      }
    }
    return points;
  }

  private static byte[] abscissa(byte[] encoded) {
    return Arrays.copyOfRange(encoded, 1, encoded.length);
  }
}
