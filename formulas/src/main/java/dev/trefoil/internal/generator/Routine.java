package dev.trefoil.internal.generator;

import dev.trefoil.internal.formulas.Formula;
import dev.trefoil.internal.formulas.Kernel;
import dev.trefoil.internal.formulas.Schedule;
import dev.trefoil.internal.formulas.Variable;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A formula to compile for one multiplier, as a method whose arguments are the formula's inputs.
 *
 * @param destinations for each output, the argument that receives it: an input, which it
 *     overwrites, or one after the inputs
 */
record Routine(String method, Formula formula, List<Integer> destinations) {
  static Routine of(Kernel kernel, Kernel.Shape shape) {
    return new Routine(kernel.method(), kernel.formula(shape), kernel.destinations());
  }

  /** Takes a schedule's steps level by level, and puts the outputs in arguments of their own. */
  static Routine of(String method, Schedule schedule) {
    Formula written = schedule.formula();
    int inputs = written.inputs().size();
    Formula ordered =
        Formula.parse(
            written.name(),
            written.inputs().stream().map(Variable::name).toList(),
            written.outputs().stream().map(Variable::name).toList(),
            schedule.toString().replace(" | ", "\n"));
    return new Routine(
        method,
        ordered,
        IntStream.range(inputs, inputs + written.outputs().size()).boxed().toList());
  }
}
