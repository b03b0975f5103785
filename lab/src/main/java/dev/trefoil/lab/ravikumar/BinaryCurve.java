package dev.trefoil.lab.ravikumar;

import static java.math.BigInteger.ZERO;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * The curve y² + xy = x³ + ax² + b over GF(2^m).
 *
 * @param name NIST's name
 * @param alias SEC 2's name
 * @param polynomial the field's modulus, with bit i for x^i
 * @param order the base point's, a prime
 */
public record BinaryCurve(
    String name,
    String alias,
    BigInteger polynomial,
    BigInteger a,
    BigInteger b,
    BinaryPoint basePoint,
    BigInteger order,
    int cofactor) {
  private static final List<BinaryCurve> NIST = read();

  /** Returns NIST's ten curves, smallest first. */
  public static List<BinaryCurve> nist() {
    return NIST;
  }

  /** Finds a NIST curve by either name, or throws an error that lists them. */
  public static BinaryCurve named(String name) {
    String wanted = name.strip().replace("-", "");
    for (BinaryCurve curve : NIST) {
      if (wanted.equalsIgnoreCase(curve.name.replace("-", ""))
          || wanted.equalsIgnoreCase(curve.alias)) {
        return curve;
      }
    }
    throw new IllegalArgumentException(
        "There is no binary curve named '%s'. Choose one of: %s."
            .formatted(name, String.join(", ", NIST.stream().map(BinaryCurve::name).toList())));
  }

  /** Returns m. */
  public int degree() {
    return polynomial.bitLength() - 1;
  }

  /** Returns the length of an encoded coordinate. */
  public int fieldBytes() {
    return (degree() + 7) / 8;
  }

  @Override
  public String toString() {
    return name;
  }

  private static List<BinaryCurve> read() {
    try (InputStream in =
        Objects.requireNonNull(BinaryCurve.class.getResourceAsStream("nist-curves.txt"))) {
      return Arrays.stream(new String(in.readAllBytes(), UTF_8).split("\\r?\\n\\r?\\n", -1))
          .filter(block -> !block.startsWith("#"))
          .map(block -> parse(block.lines().toList()))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static BinaryCurve parse(List<String> lines) {
    String[] names = lines.get(0).split(" ", -1);
    BigInteger polynomial = ZERO;
    for (String power : lines.get(1).split(" ", -1)) {
      polynomial = polynomial.setBit(Integer.parseInt(power));
    }
    String[] small = lines.get(2).split(" ", -1);
    List<BigInteger> large = lines.stream().skip(3).map(hex -> new BigInteger(hex, 16)).toList();
    return new BinaryCurve(
        names[0],
        names[1],
        polynomial,
        new BigInteger(small[0]),
        large.get(0),
        new BinaryPoint(large.get(1), large.get(2)),
        large.get(3),
        Integer.parseInt(small[1]));
  }
}
