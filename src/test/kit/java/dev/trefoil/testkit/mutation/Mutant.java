package dev.trefoil.testkit.mutation;

/**
 * One row of PIT's report.
 *
 * @param type the top-level class, without {@code dev.trefoil.}
 * @param method the method, which for a lambda is the one that it stands in
 * @param change the mutator's short name
 */
record Mutant(String type, String method, String change, int line, Outcome outcome) {
  enum Outcome {
    KILLED,
    /** The tests ran out of time or memory, which a loaded machine can also cause. */
    TIMED_OUT,
    SURVIVED,
    UNCOVERED
  }

  /** Reads a line of {@code mutations.csv}: file, class, mutator, method, line, status, test. */
  static Mutant parse(String row) {
    String[] fields = row.split(",", 7);
    return new Mutant(
        fields[1].replaceAll("^dev\\.trefoil\\.|\\$.*", ""),
        fields[3].replaceAll("^lambda\\$|\\$\\d+$", "").replace("<init>", "new"),
        shortName(fields[2]),
        Integer.parseInt(fields[4]),
        switch (fields[5]) {
          case "KILLED" -> Outcome.KILLED;
          case "TIMED_OUT", "MEMORY_ERROR" -> Outcome.TIMED_OUT;
          case "NO_COVERAGE" -> Outcome.UNCOVERED;
          default -> Outcome.SURVIVED;
        });
  }

  private static String shortName(String mutator) {
    String name = mutator.substring(mutator.lastIndexOf('.') + 1);
    if (name.startsWith("RemoveConditional")) {
      return "condition";
    }
    return switch (name) {
      case "ConditionalsBoundaryMutator" -> "boundary";
      case "VoidMethodCallMutator" -> "call";
      case "MathMutator", "IncrementsMutator", "InvertNegsMutator" -> "math";
      default -> "return";
    };
  }

  boolean lives() {
    return outcome == Outcome.SURVIVED || outcome == Outcome.UNCOVERED;
  }

  /** Returns what a reason is filed under. It has no line number, so that edits leave it valid. */
  String key() {
    return type + " " + method + " " + change;
  }
}
