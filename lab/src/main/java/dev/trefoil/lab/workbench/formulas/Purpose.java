package dev.trefoil.lab.workbench.formulas;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import dev.trefoil.formula.CurveForm;
import dev.trefoil.formula.Packing;
import dev.trefoil.formula.PointOperation;
import dev.trefoil.formula.Projection;
import dev.trefoil.internal.formulas.Formula;
import dev.trefoil.internal.formulas.Formulas;
import dev.trefoil.internal.formulas.Schedule;
import dev.trefoil.lab.workbench.WorkbenchCurves;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What a formula is meant to compute. */
public record Purpose(CurveForm form, Projection projection, PointOperation operation) {
  static Stream<Purpose> all() {
    List<Purpose> all = new ArrayList<>();
    for (CurveForm form : CurveForm.values()) {
      for (Projection projection : Projection.values()) {
        Stream.of(PointOperation.values())
            .forEach(each -> all.add(new Purpose(form, projection, each)));
      }
    }
    return all.stream();
  }

  /**
   * Reads a formula with this purpose's inputs and outputs.
   *
   * @throws IllegalArgumentException naming the line and the fault
   */
  public Formula parse(String text) {
    return Formulas.parse("Your " + this, projection, operation, text);
  }

  /** Returns the schedule that the engines run for the same purpose, if they have one. */
  public Optional<Schedule> builtIn() {
    return Formulas.exists(form, operation)
        ? Optional.of(Formulas.schedule(form, projection, operation, Packing.PAPER))
        : Optional.empty();
  }

  /** Returns how many points go in. */
  public int arity() {
    return operation == PointOperation.ADDITION ? 2 : 1;
  }

  /** Returns "2P", "P + Q" or "3P". */
  public String result() {
    return switch (operation) {
      case DOUBLING -> "2P";
      case ADDITION -> "P + Q";
      case TRIPLING -> "3P";
    };
  }

  /** Says which names a formula may use and must define. */
  public String signature() {
    String point = projection == Projection.AFFINE ? "X#, Y#" : "X#, Y#, Z#";
    return "From "
        + point.replace('#', '1')
        + (arity() == 2 ? ", " + point.replace('#', '2') : "")
        + (form == CurveForm.DIK ? " and a" : ", a and b")
        + ", define "
        + point.replace('#', '3')
        + ".";
  }

  /** Returns what the chord-and-tangent law gives, in affine coordinates. */
  Point expected(List<Point> points) {
    Point p = points.get(0).in(Projection.AFFINE);
    EllipticCurve curve = p.curve();
    return switch (operation) {
      case DOUBLING -> curve.twice(p);
      case ADDITION -> curve.add(p, points.get(1));
      case TRIPLING -> curve.add(curve.twice(p), p);
    };
  }

  @Override
  public String toString() {
    return WorkbenchCurves.title(form)
        + " "
        + projection
        + " "
        + operation.name().toLowerCase(Locale.ROOT);
  }
}
