package dev.trefoil.internal.generator;

import dev.trefoil.internal.formulas.Formula;
import dev.trefoil.internal.formulas.Schedule;
import dev.trefoil.internal.formulas.Scheduler;
import dev.trefoil.internal.formulas.Variable;
import java.math.BigInteger;
import java.util.List;

/**
 * A scheduled formula to compile for four lanes, as one link of a chain.
 *
 * <p>A chain works on a state, such as a point. The formula's first inputs are that state, and its
 * outputs are the next one. Any further inputs are the lanes of the method's argument. The state is
 * never put together between links: the first sums of a link read the last products of the one
 * before. So those sums are compiled once for each link that may come before.
 *
 * @param constants the values of the formula's last inputs
 * @param state how many inputs are the state
 * @param after the links that may come before, or {@link #START}; the rarest first
 * @param swapped the state as the link sees it if its secret bit is set; empty if it has none
 * @param runs about how often a multiplication runs it, which decides what is worth tuning
 */
record Link(
    String method,
    Schedule schedule,
    List<BigInteger> constants,
    int state,
    List<String> after,
    List<Integer> swapped,
    int runs) {
  /** Stands for the start of a chain, where the state is the lanes of one array. */
  static final String START = "start";

  /** Keeps a formula's schedule, unless a large constant adds products to it. */
  static Link of(String method, Coefficients coefficients, Schedule schedule, int state) {
    return coefficients.areSmallIn(schedule.formula())
        ? new Link(method, schedule, List.of(), state, List.of(START), List.of(), 1)
        : packed(method, coefficients, schedule.formula(), state);
  }

  /** Packs a formula into as few levels as it can. */
  static Link packed(String method, Coefficients coefficients, Formula formula, int state) {
    Coefficients.Plain plain = coefficients.writeInto(formula);
    Schedule schedule = Scheduler.pack(plain.formula(), VectorMethods.LANES);
    return new Link(method, schedule, plain.constants(), state, List.of(START), List.of(), 1);
  }

  /** Reads and packs a formula. The three lists of names have spaces between them. */
  static Link parse(
      String method,
      Coefficients coefficients,
      String state,
      String argument,
      String outputs,
      String text) {
    Formula formula = Formula.parse(method, words(state + " " + argument), words(outputs), text);
    return packed(method, coefficients, formula, words(state).size());
  }

  private static List<String> words(String names) {
    return List.of(names.strip().split(" ", -1));
  }

  Link following(String... links) {
    return new Link(method, schedule, constants, state, List.of(links), swapped, runs);
  }

  Link swapping(String names) {
    List<String> inputs = schedule.formula().inputs().stream().map(Variable::name).toList();
    return new Link(
        method,
        schedule,
        constants,
        state,
        after,
        words(names).stream().map(inputs::indexOf).toList(),
        runs);
  }

  Link running(int times) {
    return new Link(method, schedule, constants, state, after, swapped, times);
  }

  boolean takesArgument() {
    return schedule.formula().inputs().size() > state + constants.size();
  }
}
