package dev.trefoil.lab.padma;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.group.AffinePoint;
import dev.trefoil.lab.arithmetic.PointList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Maps bytes to the first 256 points of a curve, by x and then y, for a field too small to embed
 * in.
 */
final class ByteTable {
  private final List<AffinePoint> points = new ArrayList<>();
  private final Map<AffinePoint, Integer> values = new HashMap<>();

  ByteTable(EllipticCurve curve) {
    PointList.finite(curve).limit(256).map(AffinePoint::ofVartime).forEach(points::add);
    for (int i = 0; i < 256; i++) {
      values.put(points.get(i), i);
    }
  }

  AffinePoint point(byte value) {
    return points.get(value & 0xff);
  }

  byte value(AffinePoint point) {
    Integer value = values.get(point);
    if (value == null) {
      throw new IllegalArgumentException("a point stands for no byte: the key is wrong");
    }
    return value.byteValue();
  }
}
