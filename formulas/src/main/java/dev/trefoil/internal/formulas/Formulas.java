package dev.trefoil.internal.formulas;

import dev.trefoil.formula.CurveForm;
import dev.trefoil.formula.Packing;
import dev.trefoil.formula.PointOperation;
import dev.trefoil.formula.Projection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The built-in point formulas, and the schedules that the engines run. */
public final class Formulas {
  private static final int MULTIPLIERS = 4;

  private record Key(
      CurveForm form, Projection projection, PointOperation operation, Packing packing) {}

  private static final Map<Key, Schedule> SCHEDULES = new ConcurrentHashMap<>();

  private Formulas() {}

  /** Tells whether the form has a formula for the operation. Only 3DIK has one for tripling. */
  public static boolean exists(CurveForm form, PointOperation operation) {
    return form == CurveForm.DIK || operation != PointOperation.TRIPLING;
  }

  /**
   * Returns a built-in schedule. Its {@link Schedule#formula} can be packed for any other number of
   * multipliers.
   *
   * @throws IllegalArgumentException if no such formula {@link #exists}
   */
  public static Schedule schedule(
      CurveForm form, Projection projection, PointOperation operation, Packing packing) {
    if (!exists(form, operation)) {
      throw new IllegalArgumentException("Only the 3DIK form has a tripling formula.");
    }
    return SCHEDULES.computeIfAbsent(
        new Key(form, projection, operation, packing), Formulas::create);
  }

  /** Numbers the schedules of one form, for the code that is compiled from them. */
  @SuppressWarnings("EnumOrdinal") // The same build writes the code and calls it.
  public static int number(Projection projection, PointOperation operation, Packing packing) {
    return 3 * (3 * projection.ordinal() + operation.ordinal()) + packing.ordinal();
  }

  /**
   * Reads a point formula. The inputs are X1, Y1, Z1 and, for addition, X2, Y2, Z2. The outputs are
   * X3, Y3, Z3. Affine formulas have no Z.
   *
   * @throws IllegalArgumentException as {@link Formula#parse} does
   */
  public static Formula parse(
      String name, Projection projection, PointOperation operation, String text) {
    boolean affine = projection == Projection.AFFINE;
    List<String> both =
        affine ? List.of("X1", "Y1", "X2", "Y2") : List.of("X1", "Y1", "Z1", "X2", "Y2", "Z2");
    List<String> outputs = affine ? List.of("X3", "Y3") : List.of("X3", "Y3", "Z3");
    List<String> inputs =
        operation == PointOperation.ADDITION ? both : both.subList(0, outputs.size());
    return Formula.parse(name, inputs, outputs, text);
  }

  private static Schedule create(Key key) {
    boolean dik = key.form == CurveForm.DIK;
    String text =
        switch (key.operation) {
          case DOUBLING -> FormulaTexts.doubling(key.form, key.projection, key.packing);
          case ADDITION -> FormulaTexts.addition(key.projection);
          case TRIPLING -> FormulaTexts.tripling(key.projection);
        };
    String name =
        String.join(
            " ",
            dik ? "3DIK" : "Weierstrass",
            key.projection.id(),
            key.operation.name().toLowerCase(Locale.ROOT));
    Formula formula =
        parse(name, key.projection, key.operation, (dik ? "c = 3*a\n" : "c = 0\n") + text);
    if (dik && key.projection == Projection.HOMOGENEOUS) {
      if (key.operation == PointOperation.DOUBLING && key.packing != Packing.THREE_LEVEL) {
        return Scheduler.inWrittenOrder(formula, 4, 4, 3, 3);
      }
      if (key.operation == PointOperation.ADDITION && key.packing == Packing.PAPER) {
        return Scheduler.inWrittenOrder(formula, 5, 4, 4, 3);
      }
    }
    return Scheduler.pack(formula, MULTIPLIERS);
  }
}
