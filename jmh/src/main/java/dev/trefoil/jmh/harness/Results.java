package dev.trefoil.jmh.harness;

import dev.trefoil.support.figures.Estimate;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The results of one run, in the order in which they were first measured. */
public final class Results {
  private final Machine machine;
  private final String method;
  private final Map<Case, Result> byCase = new LinkedHashMap<>();

  /** Starts an empty set. {@code method} says in a few words how long each case is timed. */
  public Results(Machine machine, String method) {
    this.machine = machine;
    this.method = method;
  }

  /** Returns where the run took place. */
  public Machine machine() {
    return machine;
  }

  /** Returns how long each case was timed. */
  public String method() {
    return method;
  }

  /** Adds a result. If the case was measured before, the samples are pooled. */
  public void add(Case measured, Result result) {
    byCase.merge(measured, result, Result::followedBy);
  }

  /** Adds one sample, for a case that is timed without JMH. */
  public void add(Case measured, double nanos) {
    add(measured, new Result(List.of(nanos), Map.of()));
  }

  /** Returns a case's result, if it was measured. */
  public Optional<Result> find(Case wanted) {
    return Optional.ofNullable(byCase.get(wanted));
  }

  /**
   * Returns a case's result.
   *
   * @throws IllegalArgumentException if it was not measured
   */
  public Result get(Case wanted) {
    return find(wanted)
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "The results lack '" + wanted + "'. Run the benchmark again."));
  }

  /** Returns the nanoseconds that a call of a measured case takes. */
  public Estimate time(Case wanted) {
    return get(wanted).time();
  }

  /** Returns every result. */
  public Map<Case, Result> all() {
    return Collections.unmodifiableMap(byCase);
  }
}
