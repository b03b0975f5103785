package dev.trefoil.internal.formulas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.formula.CurveForm;
import dev.trefoil.formula.Packing;
import dev.trefoil.formula.PointOperation;
import dev.trefoil.formula.Projection;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The scheduler's branch and bound, against a search of every packing. */
class FewestLevelsTest {
  @ParameterizedTest
  @EnumSource(Projection.class)
  void builtInFormulas(Projection projection) {
    for (CurveForm form : CurveForm.values()) {
      for (PointOperation operation : PointOperation.values()) {
        if (Formulas.exists(form, operation)) {
          check(Formulas.schedule(form, projection, operation, Packing.PAPER).formula());
        }
      }
    }
  }

  /** For some of these, the critical-path order is not the best. */
  @Test
  void randomFormulas() {
    Random random = new Random(7);
    for (int round = 0; round < 400; round++) {
      StringBuilder text = new StringBuilder();
      List<String> names = new ArrayList<>();
      for (int i = 0; i < 12; i++) {
        text.append("t%d = (x + %d".formatted(i, i + 1));
        names.stream().filter(name -> random.nextInt(4) == 0).forEach(n -> text.append(" + " + n));
        text.append(")^2\n");
        names.add("t" + i);
      }
      check(Formula.parse("random", List.of("x"), names, text.toString()));
    }
  }

  private static void check(Formula formula) {
    for (int multipliers = 2; multipliers <= 4; multipliers++) {
      assertThat(Scheduler.pack(formula, multipliers).widths())
          .as("%d multipliers for%n%s", multipliers, formula)
          .hasSize(fewestLevels(needs(formula), multipliers));
    }
  }

  /** Returns, for each product, the earlier ones that it needs, as bits. */
  private static List<Long> needs(Formula formula) {
    long[] behind = new long[formula.slots()];
    List<Long> needs = new ArrayList<>();
    for (Step step : formula.steps()) {
      long all = 0;
      for (Variable operand : step.operands()) {
        all |= behind[operand.slot()];
      }
      if (step.kind() != Step.Kind.SUM) {
        needs.add(all);
        all |= 1L << (needs.size() - 1);
      }
      behind[step.target().slot()] = all;
    }
    return needs;
  }

  private static int fewestLevels(List<Long> needs, int multipliers) {
    Set<Long> reached = Set.of(0L);
    int levels = 0;
    for (; !reached.contains((1L << needs.size()) - 1); levels++) {
      Set<Long> next = new HashSet<>();
      for (long done : reached) {
        long ready = 0;
        for (int i = 0; i < needs.size(); i++) {
          ready |= (needs.get(i) & ~done) == 0 ? 1L << i & ~done : 0;
        }
        for (long level = ready; level != 0; level = (level - 1) & ready) {
          if (Long.bitCount(level) <= multipliers) {
            next.add(done | level);
          }
        }
      }
      reached = next;
    }
    return levels;
  }
}
