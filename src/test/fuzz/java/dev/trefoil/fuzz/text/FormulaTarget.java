package dev.trefoil.fuzz.text;

import static dev.trefoil.fuzz.harness.Target.require;

import dev.trefoil.formula.CurveForm;
import dev.trefoil.formula.Packing;
import dev.trefoil.formula.PointOperation;
import dev.trefoil.formula.Projection;
import dev.trefoil.fuzz.harness.Target;
import dev.trefoil.internal.formulas.Formula;
import dev.trefoil.internal.formulas.Formulas;
import dev.trefoil.internal.formulas.Scheduler;
import dev.trefoil.internal.formulas.Step;
import dev.trefoil.lab.workbench.formulas.FormulaFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Formula files. What parses can be scheduled, and is read back from its own listing. */
public final class FormulaTarget implements Target {
  private final Path file;

  public FormulaTarget(Path folder) {
    file = folder.resolve("formula.txt");
  }

  @Override
  public List<byte[]> seeds() {
    return Target.texts(
        Formulas.schedule(
                CurveForm.DIK, Projection.JACOBIAN, PointOperation.DOUBLING, Packing.PAPER)
            .formula()
            .toString(),
        "m = (3·X1² + 6*a*(X1 + 1)) / (2*Y1) # the slope\nX3 = m^2 - 3*a - 2*X1\nY3 = -Y1 + m*(X1 - X3)\nZ3 = 1\n",
        "# Purpose: 3DIK jacobian doubling\nX3 = (a + b)^9*X1^64\nY3 = 4611686018427387904*Y1\nZ3 = 0");
  }

  @Override
  public boolean accepts(byte[] input) throws Exception {
    Files.write(file, input);
    Optional<String> text = Target.attempt(IOException.class, () -> FormulaFile.read(file));
    text.ifPresent(FormulaFile::purposeOf);
    Optional<Formula> formula =
        text.isEmpty()
            ? Optional.empty()
            : Target.attempt(IllegalArgumentException.class, () -> parse(text.get()));
    if (formula.isPresent()) {
      Scheduler.pack(formula.get(), 4);
      String listing = formula.get().toString();
      if (listing.length() <= 65_536) {
        require(
            parse(listing).count(Step.Kind.PRODUCT) <= formula.get().count(Step.Kind.PRODUCT),
            "a listing adds no product");
      }
    }
    return formula.isPresent();
  }

  private static Formula parse(String text) {
    return Formulas.parse("fuzzed", Projection.JACOBIAN, PointOperation.DOUBLING, text);
  }
}
