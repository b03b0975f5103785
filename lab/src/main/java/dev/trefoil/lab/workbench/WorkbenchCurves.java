package dev.trefoil.lab.workbench;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.engine.Engine;
import dev.trefoil.formula.CurveForm;
import dev.trefoil.study.Study;
import dev.trefoil.support.Curves;
import java.math.BigInteger;
import java.util.List;

/** The curves on offer: the toy ones, whose numbers can be followed by hand, and the named ones. */
public final class WorkbenchCurves {
  /** The toy in Weierstrass form. */
  public static final String WEIERSTRASS_TOY = Curves.WEIERSTRASS_TOY;

  private WorkbenchCurves() {}

  /** Returns every name that {@link #named} takes, toys first. */
  public static List<String> names() {
    return Curves.names();
  }

  /** Returns a curve with a base point. */
  public static EllipticCurve named(String name) {
    return Curves.parse(name);
  }

  /** Returns the curve of a form. The 3DIK form has no b and ignores it. */
  public static EllipticCurve of(CurveForm form, BigInteger p, long a, long b) {
    return form == CurveForm.DIK
        ? EllipticCurve.dik(p, BigInteger.valueOf(a))
        : EllipticCurve.weierstrass(p, BigInteger.valueOf(a), BigInteger.valueOf(b));
  }

  /** Returns the name of a form, for a sentence or a list. */
  public static String title(CurveForm form) {
    return form == CurveForm.DIK ? "3DIK" : "Weierstrass";
  }

  /** Returns a scalar from 1 to n − 1. */
  public static BigInteger randomScalar(EllipticCurve curve) {
    return new Study(Engine.tuned(), curve).generateKey().secret();
  }
}
