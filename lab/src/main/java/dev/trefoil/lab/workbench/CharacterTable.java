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
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The public table that gives each ASCII code one of a curve's first 128 points. A curve with fewer
 * gets the printable characters, or as many letters and digits as it has room for.
 */
public final class CharacterTable {
  private static final int SIZE = 128;
  private static final String ASCII = range(0, SIZE - 1);
  private static final String PRINTABLE = range(' ', '~');
  private static final String WORDS = " " + range('a', 'z') + range('A', 'Z') + range('0', '9');

  private final String alphabet;
  private final List<Point> points;

  /** Lists the points by rising x, both roots of each. */
  public CharacterTable(EllipticCurve curve) {
    List<Point> first = PointList.evenFirst(curve).limit(SIZE).toList();
    alphabet =
        Stream.of(ASCII, PRINTABLE, WORDS)
            .filter(each -> each.length() <= first.size())
            .findFirst()
            .orElseGet(() -> WORDS.substring(0, first.size()));
    points = first.subList(0, alphabet.length());
  }

  private static String range(int first, int last) {
    return IntStream.rangeClosed(first, last)
        .mapToObj(Character::toString)
        .collect(Collectors.joining());
  }

  /** Returns a character's place in the table, from 0, or −1 if it has none. */
  int entry(int codePoint) {
    return alphabet.indexOf(codePoint);
  }

  /** Returns a character's point, if the table has one. */
  public Optional<Point> point(int codePoint) {
    return Optional.of(entry(codePoint)).filter(entry -> entry >= 0).map(points::get);
  }

  /** Returns the character that a point stands for, if any. */
  public Optional<Character> character(Point point) {
    int entry = points.indexOf(point.in(Projection.AFFINE));
    return entry < 0 ? Optional.empty() : Optional.of(alphabet.charAt(entry));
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
