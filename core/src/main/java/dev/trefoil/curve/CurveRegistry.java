package dev.trefoil.curve;

import static java.math.BigInteger.ONE;

import dev.trefoil.curve.EllipticCurve.Subgroup;
import dev.trefoil.formula.CurveForm;
import dev.trefoil.internal.constants.CurveConstants;
import dev.trefoil.internal.constants.NamedCurves;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The named curves, each built once and on first use. Tests check their constants. */
final class CurveRegistry {
  private static final Map<String, EllipticCurve> BY_SPELLING = new ConcurrentHashMap<>();
  private static final Map<String, EllipticCurve> BUILT = new ConcurrentHashMap<>();

  private CurveRegistry() {}

  static List<String> names() {
    return NamedCurves.ALL.stream()
        .filter(constants -> constants.code() != CurveConstants.Backing.TOY)
        .map(CurveConstants::name)
        .toList();
  }

  static EllipticCurve named(String name) {
    String wanted = name.strip().toLowerCase(Locale.ROOT);
    EllipticCurve curve = BY_SPELLING.get(wanted);
    if (curve != null) {
      return curve;
    }
    for (CurveConstants constants : NamedCurves.ALL) {
      if (answersTo(constants, wanted)) {
        curve = curve(constants);
        BY_SPELLING.put(wanted, curve);
        return curve;
      }
    }
    throw new IllegalArgumentException(
        "There is no curve named '"
            + name
            + "'. Choose one of: "
            + String.join(", ", names())
            + ".");
  }

  private static boolean answersTo(CurveConstants constants, String wanted) {
    for (String name : constants.names()) {
      if (name.equalsIgnoreCase(wanted) || name.replace("-", "").equalsIgnoreCase(wanted)) {
        return true;
      }
    }
    String oid = wanted.startsWith("oid.") ? wanted.substring(4) : wanted;
    return !oid.isEmpty()
        && oid.equals(constants.oid())
        && constants.code() != CurveConstants.Backing.TWIN;
  }

  static Optional<EllipticCurve> matching(
      BigInteger p, BigInteger a, BigInteger b, Subgroup subgroup) {
    for (CurveConstants constants : NamedCurves.ALL) {
      if (constants.code() == CurveConstants.Backing.TWIN
          || constants.code() == CurveConstants.Backing.TOY
          || !constants.p().equals(p)) {
        continue;
      }
      EllipticCurve curve = curve(constants);
      EllipticCurve model = curve.weierstrass();
      if (model.a().equals(a) && model.b().equals(b) && model.sameSubgroup(subgroup)) {
        return Optional.of(curve);
      }
    }
    return Optional.empty();
  }

  private static EllipticCurve curve(CurveConstants c) {
    EllipticCurve known = BUILT.get(c.spellings());
    if (known != null) {
      return known;
    }
    boolean twinned = c.code() == CurveConstants.Backing.TWIN;
    EllipticCurve curve =
        new EllipticCurve(
            c.name(),
            c.oid(),
            c.isDik() ? CurveForm.DIK : CurveForm.WEIERSTRASS,
            List.of(c.p(), c.a(), c.b()),
            new Subgroup(c.gx(), c.gy(), c.n(), ONE),
            twinned ? new BigInteger(NamedCurves.TWIN_SCALE, 16) : ONE,
            twinned ? named(NamedCurves.TWIN_NAME) : null);
    known = BUILT.putIfAbsent(c.spellings(), curve);
    return known == null ? curve : known;
  }
}
