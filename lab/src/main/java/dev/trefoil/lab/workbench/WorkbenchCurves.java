package dev.trefoil.lab.workbench;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.engine.Engine;
import dev.trefoil.formula.CurveForm;
import dev.trefoil.study.Study;
import dev.trefoil.support.Curves;
import java.math.BigInteger;

/** What the workbench's pages need to know about curves. */
public final class WorkbenchCurves {
  private WorkbenchCurves() {}

  /** Returns the first toy curve of a form. */
  public static EllipticCurve toy(CurveForm form) {
    return Curves.parse(form == CurveForm.DIK ? Curves.names().get(0) : Curves.WEIERSTRASS_TOY);
  }

  /** Returns the curve of a form. The 3DIK form has no b and ignores it. */
  public static EllipticCurve of(CurveForm form, BigInteger p, BigInteger a, BigInteger b) {
    return form == CurveForm.DIK ? EllipticCurve.dik(p, a) : EllipticCurve.weierstrass(p, a, b);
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
