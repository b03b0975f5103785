package dev.trefoil.lab.workbench;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import dev.trefoil.formula.Projection;
import dev.trefoil.lab.arithmetic.PointList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The public table that gives each ASCII code one of a curve's first 128 points. */
public final class CharacterTable {
  /** The number of codes. */
  public static final int SIZE = 128;

  private final List<Point> points;

  /** Lists the points by rising x, both roots of each. The curve must have enough of them. */
  public CharacterTable(EllipticCurve curve) {
    points = PointList.evenFirst(curve).limit(SIZE).toList();
    if (points.size() < SIZE) {
      throw new IllegalArgumentException("The table needs a curve with at least 128 points.");
    }
  }

  /** Returns a character's point, unless it is not ASCII. */
  public Optional<Point> point(int codePoint) {
    return codePoint < SIZE ? Optional.of(points.get(codePoint)) : Optional.empty();
  }

  /** Returns the character that a point stands for, if any. */
  public Optional<Character> character(Point point) {
    int code = points.indexOf(point.in(Projection.AFFINE));
    return code < 0 ? Optional.empty() : Optional.of((char) code);
  }

  /**
   * Returns every text that could have given these points under one mask. It needs no key: each
   * guess at the first character fixes the mask, and a wrong mask takes the others off the table.
   */
  public List<String> readings(List<Point> masked) {
    if (masked.isEmpty()) {
      return List.of();
    }
    EllipticCurve curve = masked.get(0).curve();
    List<Point> distinct = masked.stream().distinct().toList();
    List<String> readings = new ArrayList<>();
    for (Point guess : points) {
      Point unmask = curve.add(guess, masked.get(0).negate());
      Map<Point, String> read = new HashMap<>();
      for (Point point : distinct) {
        Optional<Character> character = character(curve.add(point, unmask));
        if (character.isEmpty()) {
          break;
        }
        read.put(point, character.get().toString());
      }
      if (read.size() == distinct.size()) {
        readings.add(masked.stream().map(read::get).collect(Collectors.joining()));
      }
    }
    return List.copyOf(readings);
  }
}
