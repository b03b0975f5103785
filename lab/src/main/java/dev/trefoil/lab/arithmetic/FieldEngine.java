package dev.trefoil.lab.arithmetic;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import dev.trefoil.engine.Engine;
import dev.trefoil.formula.Packing;
import dev.trefoil.formula.PointOperation;
import dev.trefoil.formula.Projection;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * An engine that runs the core's formulas in a study's prime field, so that {@code Study} and its
 * protocols run there too. All its results are affine. It leaks timing.
 *
 * @param <E> the type of a field element
 */
public final class FieldEngine<E> implements Engine {
  private final String name;
  private final Multiplication multiplication;
  private final Function<EllipticCurve, FormulaArithmetic<E>> factory;
  private final Map<EllipticCurve, FormulaArithmetic<E>> known = new ConcurrentHashMap<>();

  /**
   * Makes an engine for any curve.
   *
   * @param fields gives the field of a prime
   * @param listener hears of each doubling and addition
   */
  public FieldEngine(
      String name,
      Function<BigInteger, ? extends Field<E>> fields,
      Projection projection,
      Multiplication multiplication,
      Consumer<PointOperation> listener) {
    this.name = name;
    this.multiplication = multiplication;
    factory =
        curve ->
            new FormulaArithmetic<>(
                fields.apply(curve.p()),
                curve.a(),
                curve.b(),
                GroupLaw.of(curve.form(), projection, Packing.PAPER),
                listener);
  }

  /** Returns the group law itself, which converts nothing between operations. */
  public FormulaArithmetic<E> arithmetic(EllipticCurve curve) {
    return known.computeIfAbsent(curve, factory);
  }

  /** Returns a point in this engine's representation. */
  public Coordinates<E> take(Point point) {
    FormulaArithmetic<E> group = arithmetic(point.curve());
    return point.isInfinity() ? group.infinity() : group.point(point.x(), point.y());
  }

  private Point give(EllipticCurve curve, Coordinates<E> point) {
    List<BigInteger> affine = arithmetic(curve).toAffine(point);
    return affine.isEmpty() ? curve.infinity() : curve.point(affine.get(0), affine.get(1));
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public Point multiply(Point point, BigInteger k) {
    EllipticCurve curve = point.curve();
    return give(curve, multiplication.multiplyVartime(arithmetic(curve), take(point), k));
  }

  @Override
  public Point add(Point left, Point right) {
    EllipticCurve curve = left.curve();
    if (!curve.infinity().equals(right.curve().infinity())) {
      throw new IllegalArgumentException("The points are on different curves.");
    }
    return give(curve, arithmetic(curve).add(take(left), take(right)));
  }

  @Override
  public Point twice(Point point) {
    return give(point.curve(), arithmetic(point.curve()).twice(take(point)));
  }
}
