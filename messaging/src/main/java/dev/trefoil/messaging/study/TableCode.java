package dev.trefoil.messaging.study;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import dev.trefoil.formula.Projection;
import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Maps characters by a table of G's multiples: the space is G, "!" is 2G, and so on through the 256
 * bytes. In a group with too few points, a byte takes several.
 */
final class TableCode implements MessageCode {
  private static final int BYTES = 256;
  private static final int PRINTABLE = 95;

  /** Digit v stands for (v + 1)G. */
  private final List<Point> table;

  /** The bytes that take one digit, counted from the space. */
  private final int direct;

  /** The digits that any other byte is written in, after the escape if there is one. */
  private final int width;

  TableCode(EllipticCurve curve) {
    int base = curve.order().subtract(BigInteger.ONE).min(BigInteger.valueOf(BYTES)).intValue();
    Point g = curve.basePoint();
    table =
        Stream.iterate(g, point -> curve.add(point, g).in(Projection.AFFINE)).limit(base).toList();
    direct = base == BYTES ? BYTES : base > PRINTABLE ? PRINTABLE : 0;
    width =
        Math.toIntExact(
            IntStream.iterate(1, reach -> reach < BYTES, reach -> reach * base).count());
  }

  private List<Integer> digits(byte value) {
    int place = (value - ' ') & 0xff;
    if (place < direct) {
      return List.of(place);
    }
    List<Integer> digits = new ArrayList<>();
    for (int rest = place; digits.size() < width; rest /= table.size()) {
      digits.add(0, rest % table.size());
    }
    if (direct > 0) {
      digits.add(0, direct);
    }
    return digits;
  }

  private static Stream<Byte> each(byte[] message) {
    return IntStream.range(0, message.length).mapToObj(i -> message[i]);
  }

  @Override
  public int blocks(byte[] message) {
    return each(message).mapToInt(value -> digits(value).size()).sum();
  }

  @Override
  public boolean fits(int bytes, int blocks) {
    return blocks >= bytes && blocks <= bytes * digits((byte) 0).size();
  }

  @Override
  public List<Point> embed(byte[] message) {
    return each(message).flatMap(value -> digits(value).stream()).map(table::get).toList();
  }

  @Override
  public byte[] extract(List<Point> points) throws GeneralSecurityException {
    Map<List<Integer>, Byte> bytes = new HashMap<>();
    IntStream.range(0, BYTES).forEach(value -> bytes.put(digits((byte) value), (byte) value));
    Map<Point, Integer> digitOf = new HashMap<>();
    table.forEach(point -> digitOf.put(point, digitOf.size()));
    ByteArrayOutputStream message = new ByteArrayOutputStream();
    List<Integer> pending = new ArrayList<>();
    for (Point point : points) {
      pending.add(digitOf.getOrDefault(point, -1));
      Byte value = bytes.get(pending);
      if (value != null) {
        message.write(value);
        pending.clear();
      }
    }
    if (!pending.isEmpty()) {
      throw new GeneralSecurityException("a point stands for no character");
    }
    return message.toByteArray();
  }

  @Override
  public String rule() {
    String digits =
        "(c − 32) mod 256 in %d digits of base %d, and a digit v is (v + 1)G."
            .formatted(width, table.size());
    return switch (direct) {
      case BYTES -> "A table: the byte c is (c − 31)G, or below 32 (c + 225)G.";
      case PRINTABLE ->
          "A table: the ASCII character c is (c − 31)G. Any other byte is 96G, then " + digits;
      default -> "A table: the byte c is " + digits;
    };
  }

  @Override
  public List<String> derivations(byte[] message, List<Point> points) {
    List<String> lines = new ArrayList<>();
    for (byte value : message) {
      String name = value >= ' ' && value <= '~' ? "'" + (char) value + "' = " : "byte ";
      List<Integer> digits = digits(value);
      for (int i = 0; i < digits.size(); i++) {
        String part = digits.size() == 1 ? "" : ", part " + (i + 1);
        lines.add(name + (value & 0xff) + part + " → M = " + (digits.get(i) + 1) + "G");
      }
    }
    return lines;
  }
}
