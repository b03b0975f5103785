package dev.trefoil.lab.padma;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.group.Element;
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
  private final List<Element> points = new ArrayList<>();
  private final Map<Element, Integer> values = new HashMap<>();

  ByteTable(EllipticCurve curve) {
    PointList.finite(curve).limit(256).map(Element::ofVartime).forEach(points::add);
    for (int i = 0; i < 256; i++) {
      values.put(points.get(i), i);
    }
  }

  Element point(byte value) {
    return points.get(value & 0xff);
  }

  byte value(Element point) {
    Integer value = values.get(point);
    if (value == null) {
      throw new IllegalArgumentException("a point stands for no byte: the key is wrong");
    }
    return value.byteValue();
  }
}
