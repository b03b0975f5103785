package dev.trefoil.lab.workbench.formulas;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import dev.trefoil.formula.CurveForm;
import dev.trefoil.formula.Projection;
import dev.trefoil.internal.formulas.Formula;
import dev.trefoil.internal.formulas.Variable;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What a formula gave for one sample, beside what the affine law gives. */
public record Trial(
    PointSample sample, List<BigInteger> outputs, boolean dividedByZero, Point expected) {
  /** Returns the x and y that the outputs stand for; none if they stand for infinity. */
  public List<BigInteger> affine() {
    Projection projection = sample.purpose().projection();
    BigInteger z = projection == Projection.AFFINE ? BigInteger.ONE : outputs.get(2);
    if (dividedByZero || z.signum() == 0) {
      return List.of();
    }
    BigInteger p = sample.curve().p();
    BigInteger inverse = z.modInverse(p);
    return List.of(
        outputs.get(0).multiply(inverse.pow(projection.xWeight())).mod(p),
        outputs.get(1).multiply(inverse.pow(projection.yWeight())).mod(p));
  }

  /** Tells whether the formula was right. Z = 0 and a division by zero both mean infinity. */
  public boolean holds() {
    return affine().equals(expected.isInfinity() ? List.of() : List.of(expected.x(), expected.y()));
  }

  /** Describes the formula's result, with its numbers written so. */
  public String actual(Function<BigInteger, String> number) {
    List<BigInteger> xy = affine();
    if (xy.isEmpty()) {
      return dividedByZero ? "infinity, by a division by zero" : "infinity";
    }
    return "(%s, %s)".formatted(number.apply(xy.get(0)), number.apply(xy.get(1)))
        + (sample.curve().contains(xy.get(0), xy.get(1)) ? "" : ", which is not on the curve");
  }

  /** Returns everything needed to repeat the trial by hand, as labels and values. */
  public Map<String, String> facts(Formula formula) {
    EllipticCurve curve = sample.curve();
    Map<String, String> facts = new LinkedHashMap<>();
    String b = curve.form() == CurveForm.DIK ? "" : ", b = " + curve.b();
    facts.put("Curve", "p = " + curve.p() + ", a = " + curve.a() + b);
    for (int i = 0; i < sample.points().size(); i++) {
      facts.put(i == 0 ? "P" : "Q", sample.points().get(i).toString());
    }
    facts.put("Inputs", assignments(formula.inputs(), sample.inputs()));
    facts.put("Outputs", assignments(formula.outputs(), outputs));
    facts.put("That is", actual(String::valueOf));
    facts.put("But " + sample.purpose().result() + " is", expected.toString());
    return facts;
  }

  private static String assignments(List<Variable> names, List<BigInteger> values) {
    return IntStream.range(0, names.size())
        .mapToObj(i -> names.get(i) + " = " + values.get(i))
        .collect(Collectors.joining(", "));
  }
}
