package dev.trefoil.lab.kultinov;

import static dev.trefoil.formula.Projection.AFFINE;
import static dev.trefoil.formula.Projection.JACOBIAN;

import dev.trefoil.formula.Projection;
import dev.trefoil.support.Meter;
import dev.trefoil.support.Stopwatch;
import dev.trefoil.support.figures.Axis;
import dev.trefoil.support.figures.Chart;
import dev.trefoil.support.figures.Claim;
import dev.trefoil.support.figures.Estimate;
import dev.trefoil.support.figures.Exhibit;
import dev.trefoil.support.figures.Ink;
import dev.trefoil.support.figures.Rerun;
import dev.trefoil.support.figures.Series;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Kultinov, Liu and Wang's Tables 3 to 5 as charts, and their claims. Their figures are of C++ on a
 * Core i7-7700K.
 *
 * @param additions the time of a sum, by the kind of integer and its bits
 */
public record KultinovFigures(
    BiFunction<IntegerKind, Integer, Estimate> additions, PointTimes points) {
  /** The time of a point operation. */
  public interface PointTimes {
    Estimate of(PointTask task, IntegerKind kind, Projection projection);
  }

  private static final List<IntegerKind> KINDS = List.of(IntegerKind.values());
  private static final List<PointTask> TASKS = List.of(PointTask.values());

  /** Table 3, in microseconds: for each size, on digits and on bits. */
  private static final double[][] ADDITION = {
    {0.9024, 1.2686}, {0.9602, 1.0700}, {0.7904, 1.1150}, {1.4684, 2.7106}, {1.6644, 2.2730}
  };

  /** Tables 4 and 5, in milliseconds: affine on digits and on bits, and Jacobian on digits. */
  private static final double[][] POINTS = {
    {7.0504, 19.4550, 8.2093}, {25.4880, 58.7686, 8.3371}, {448.0902, 1046.708, 294.576}
  };

  /** Returns the paper's nanoseconds for a sum, on digits or on bits. */
  public static double published(IntegerKind kind, int bits) {
    return 1e3 * ADDITION[IntegerTask.SIZES.indexOf(bits)][KINDS.indexOf(kind)];
  }

  /** Returns the paper's nanoseconds on digits or on bits, or NaN for Jacobian ones on bits. */
  public static double published(PointTask task, IntegerKind kind, Projection projection) {
    double[] row = POINTS[TASKS.indexOf(task)];
    return 1e6
        * (projection == AFFINE
            ? row[KINDS.indexOf(kind)]
            : kind == IntegerKind.DIGITS ? row[2] : Double.NaN);
  }

  /** Times what the charts need. */
  public static Rerun quick(int rounds, Meter progress) {
    Map<List<?>, Supplier<?>> sums = new LinkedHashMap<>();
    for (IntegerKind kind : KINDS) {
      IntegerTask.SIZES.forEach(
          bits -> sums.put(List.of(kind, bits), IntegerTask.ADD.prepare(kind, bits)));
    }
    Map<List<?>, Estimate> times =
        new HashMap<>(Stopwatch.compare(sums, rounds, "Timing sums", progress));
    for (PointTask task : TASKS) {
      Map<List<?>, Supplier<?>> work = new LinkedHashMap<>();
      KINDS.forEach(kind -> work.put(List.of(task, kind, AFFINE), task.prepare(kind, AFFINE)));
      Stream.of(IntegerKind.DIGITS, IntegerKind.WORDS)
          .forEach(kind -> work.put(List.of(task, kind, JACOBIAN), task.prepare(kind, JACOBIAN)));
      times.putAll(Stopwatch.compare(work, rounds, "Timing a point's " + task, progress));
    }
    KultinovFigures figures =
        new KultinovFigures(
            (kind, bits) -> Objects.requireNonNull(times.get(List.of(kind, bits))),
            (task, kind, projection) ->
                Objects.requireNonNull(times.get(List.of(task, kind, projection))));
    return new Rerun(
        figures.exhibits(),
        figures.claims(),
        Stopwatch.METHOD + " The paper's are of C++ on a Core i7-7700K.");
  }

  /** Returns Tables 3, 4 and 5. */
  public List<Exhibit> exhibits() {
    List<Integer> sizes = IntegerTask.SIZES;
    List<Series> sums = new ArrayList<>(Series.eachOf(KINDS, sizes, additions));
    List<Series> affine =
        new ArrayList<>(Series.eachOf(KINDS, TASKS, (kind, task) -> points.of(task, kind, AFFINE)));
    List<Series> onDigits =
        new ArrayList<>(
            Series.eachOf(
                PointTask.PROJECTIONS,
                TASKS,
                (projection, task) -> points.of(task, IntegerKind.DIGITS, projection)));
    for (int i = 0; i < 2; i++) {
      IntegerKind kind = KINDS.get(i);
      Projection projection = PointTask.PROJECTIONS.get(i);
      sums.add(theirs(kind, i, sizes.stream().map(bits -> published(kind, bits))));
      affine.add(theirs(kind, i, TASKS.stream().map(task -> published(task, kind, AFFINE))));
      onDigits.add(
          theirs(
              projection,
              i,
              TASKS.stream().map(task -> published(task, IntegerKind.DIGITS, projection))));
    }
    List<String> tasks = TASKS.stream().map(String::valueOf).toList();
    Axis axis = Axis.time("time on secp192r1", true);
    return List.of(
        Exhibit.of(
            "Table 4: affine point operations, by kind of integer",
            Chart.rows(tasks, axis, affine)),
        Exhibit.of(
            "Table 5: affine and Jacobian coordinates, on digits",
            Chart.bars(tasks, axis, onDigits)),
        Exhibit.of(
            "Table 3: a sum, by size and kind of integer",
            Chart.lines(
                "bits",
                sizes.stream().map(String::valueOf).toList(),
                Axis.time("time", true),
                sums)));
  }

  private static Series theirs(Object name, int index, Stream<Double> values) {
    return Series.computed("the paper's " + name, Ink.series(index), values.toList());
  }

  /** Judges the paper's claims. */
  public List<Claim> claims() {
    PointTask whole = PointTask.MULTIPLICATION;
    return List.of(
        Claim.ratio(
            "Digits multiply a point faster than bits",
            published(whole, IntegerKind.BITS, AFFINE)
                / published(whole, IntegerKind.DIGITS, AFFINE),
            points
                .of(whole, IntegerKind.BITS, AFFINE)
                .over(points.of(whole, IntegerKind.DIGITS, AFFINE)),
            1),
        jacobianOnDigits(PointTask.DOUBLING),
        jacobianOnDigits(whole),
        Claim.ratio("The same, on words", Double.NaN, jacobianGain(whole, IntegerKind.WORDS), 1));
  }

  private Claim jacobianOnDigits(PointTask task) {
    return Claim.ratio(
        "Jacobian " + task + " is faster than affine, on digits",
        published(task, IntegerKind.DIGITS, AFFINE) / published(task, IntegerKind.DIGITS, JACOBIAN),
        jacobianGain(task, IntegerKind.DIGITS),
        1);
  }

  private Estimate jacobianGain(PointTask task, IntegerKind kind) {
    return points.of(task, kind, AFFINE).over(points.of(task, kind, JACOBIAN));
  }
}
