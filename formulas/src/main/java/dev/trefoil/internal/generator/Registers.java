package dev.trefoil.internal.generator;

import dev.trefoil.internal.formulas.Formula;
import dev.trefoil.internal.formulas.Step;
import dev.trefoil.internal.formulas.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Gives each variable of a kernel an array: an argument, or a temporary that is reused. */
final class Registers {
  private final List<String> parameters = new ArrayList<>();
  private final String[] names;
  private int temporaries;

  /** The formula is the routine's, perhaps with constants as further inputs. */
  Registers(Formula formula, Routine routine) {
    int arguments = routine.formula().inputs().size();
    names = new String[formula.slots()];
    int[] lastUse = new int[formula.slots()];
    for (Step step : formula.steps()) {
      step.operands().forEach(operand -> lastUse[operand.slot()] = step.target().slot());
    }
    formula.inputs().forEach(input -> names[input.slot()] = input.name().toLowerCase(Locale.ROOT));
    parameters.addAll(List.of(Arrays.copyOf(names, arguments)));
    for (String name : parameters) {
      if (name.matches("(temp|constant|out|[vfw])\\d+")) {
        throw new IllegalArgumentException(
            "The input " + name + " would hide a name of the generator's; rename it.");
      }
    }
    routine.destinations().stream()
        .filter(i -> i >= arguments)
        .forEach(i -> parameters.add("out" + (i - arguments)));
    TreeSet<Integer> free = new TreeSet<>();
    List<Variable> holders = new ArrayList<>();
    for (Step step : formula.steps()) {
      int slot = step.target().slot();
      for (int i = 0; i < holders.size(); i++) {
        if (lastUse[holders.get(i).slot()] <= slot) {
          free.add(i);
        }
      }
      int output = formula.outputs().indexOf(step.target());
      if (output >= 0) {
        int replaced = routine.destinations().get(output);
        if (replaced < arguments && lastUse[replaced] > slot) {
          throw new IllegalStateException(step + " overwrites an input that is still needed");
        }
        names[slot] = parameters.get(replaced);
      } else if (free.isEmpty()) {
        names[slot] = "temp" + temporaries++;
        holders.add(step.target());
      } else {
        int reused = free.first();
        free.remove(reused);
        names[slot] = "temp" + reused;
        holders.set(reused, step.target());
      }
    }
  }

  String of(Variable variable) {
    return names[variable.slot()];
  }

  int temporaries() {
    return temporaries;
  }

  /** Returns the method's parameter list, for arrays of the given type. */
  String parameters(String type) {
    return parameters.stream().map(name -> type + " " + name).collect(Collectors.joining(", "));
  }
}
