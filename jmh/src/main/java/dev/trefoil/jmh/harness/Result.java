package dev.trefoil.jmh.harness;

import dev.trefoil.support.figures.Estimate;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.util.ListStatistics;

/**
 * What was measured for one case.
 *
 * @param samples nanoseconds a call, one figure for each iteration
 * @param counters JMH's secondary results: auxiliary counters, and what profilers report
 */
public record Result(List<Double> samples, Map<String, Double> counters) {
  /** Copies both. */
  public Result {
    samples = List.copyOf(samples);
    counters = Map.copyOf(counters);
  }

  /** Returns the mean nanoseconds of a call, with the 95% confidence interval by Student's t. */
  public Estimate time() {
    ListStatistics statistics = new ListStatistics();
    samples.forEach(statistics::addValue);
    return new Estimate(statistics.getMean(), statistics.getMeanErrorAt(0.95));
  }

  /**
   * Returns this case's rate as a multiple of that of another, with which it {@linkplain Turns took
   * turns}: the mean of each iteration's own ratio, with its 95% interval.
   */
  public Estimate rateOver(Result other) {
    List<Double> ratios =
        IntStream.range(0, samples.size())
            .mapToObj(i -> other.samples.get(i) / samples.get(i))
            .toList();
    return new Result(ratios, Map.of()).time();
  }

  /** Returns the times of one item, for a call that handles so many. */
  public Result per(int items) {
    return new Result(samples.stream().map(nanos -> nanos / items).toList(), Map.of());
  }

  /** Returns the median nanoseconds of a call. */
  public double median() {
    return Estimate.median(samples);
  }

  /** Returns a counter, or NaN if there is none of that name. */
  public double counter(String name) {
    return counters.getOrDefault(name, Double.NaN);
  }

  /** Returns the samples of both rounds, with the counters of the later. */
  Result followedBy(Result later) {
    return new Result(
        Stream.concat(samples.stream(), later.samples.stream()).toList(), later.counters);
  }
}
