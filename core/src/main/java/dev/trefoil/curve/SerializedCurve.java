package dev.trefoil.curve;

import dev.trefoil.formula.CurveForm;
import java.io.InvalidObjectException;
import java.io.Serializable;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What stands for a curve in a serialized stream. Reading it goes through the validating factories.
 * Its one field is words with single spaces between them, and the numbers are in hexadecimal:
 *
 * <pre>
 * named NAME | model NAME | dik p a b [x y n h] | weierstrass p a b [x y n h]
 * </pre>
 */
final class SerializedCurve implements Serializable {
  private static final long serialVersionUID = 1L;

  /** Room for seven numbers of the largest field. */
  private static final int MAX_CHARACTERS = 8192;

  /** Null only in a damaged stream. */
  private final @Nullable String text;

  SerializedCurve(EllipticCurve curve) {
    text = curve.name().startsWith(EllipticCurve.CUSTOM) ? numbers(curve) : name(curve);
  }

  /** A 3DIK curve's Weierstrass model bears its name. */
  private static String name(EllipticCurve curve) {
    return (EllipticCurve.named(curve.name()).equals(curve) ? "named " : "model ") + curve.name();
  }

  private static String numbers(EllipticCurve curve) {
    List<BigInteger> numbers = new ArrayList<>(List.of(curve.p(), curve.a(), curve.b()));
    if (curve.hasOrder()) {
      Point base = curve.basePoint();
      numbers.addAll(List.of(base.x(), base.y(), curve.order(), curve.cofactor()));
    }
    StringBuilder words = new StringBuilder(curve.form() == CurveForm.DIK ? "dik" : "weierstrass");
    for (BigInteger number : numbers) {
      words.append(' ').append(number.toString(16));
    }
    return words.toString();
  }

  private Object readResolve() throws InvalidObjectException {
    if (text == null || text.length() > MAX_CHARACTERS) {
      throw new InvalidObjectException("the serialized curve is damaged");
    }
    try {
      return read(text.split(" ", -1));
    } catch (IllegalArgumentException e) {
      throw new InvalidObjectException("the serialized curve is invalid: " + e.getMessage());
    }
  }

  private static EllipticCurve read(String[] words) {
    if (words.length == 2 && (words[0].equals("named") || words[0].equals("model"))) {
      EllipticCurve curve = EllipticCurve.named(words[1]);
      return words[0].equals("model") ? curve.weierstrass() : curve;
    }
    boolean dik = words[0].equals("dik");
    if ((words.length != 4 && words.length != 8)
        || !(dik ? words[3].equals("0") : words[0].equals("weierstrass"))) {
      throw new IllegalArgumentException("it is damaged, or from a newer Trefoil");
    }
    BigInteger[] n = new BigInteger[words.length];
    for (int i = 1; i < words.length; i++) {
      n[i] = new BigInteger(words[i], 16);
    }
    EllipticCurve curve =
        dik ? EllipticCurve.dik(n[1], n[2]) : EllipticCurve.weierstrass(n[1], n[2], n[3]);
    return words.length == 4 ? curve : curve.withBasePoint(n[4], n[5], n[6], n[7]);
  }
}
