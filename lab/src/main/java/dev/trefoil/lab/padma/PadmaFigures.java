package dev.trefoil.lab.padma;

import dev.trefoil.lab.padma.Experiment.TinyTask;
import dev.trefoil.support.Meter;
import dev.trefoil.support.Stopwatch;
import dev.trefoil.support.figures.Axis;
import dev.trefoil.support.figures.Chart;
import dev.trefoil.support.figures.Claim;
import dev.trefoil.support.figures.Estimate;
import dev.trefoil.support.figures.Exhibit;
import dev.trefoil.support.figures.Rerun;
import dev.trefoil.support.figures.Series;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/**
 * Figures 1 to 5 of Padma and others, and their claims.
 *
 * @param experiments {@link Experiment#all} of one size
 */
public record PadmaFigures(
    List<Experiment> experiments, BiFunction<Technique, Experiment, Estimate> times) {
  private static final int QUICK_BYTES = 8;

  /** Times the cases that the paper draws, on a short file. */
  public static Rerun quick(int rounds, Meter progress) {
    List<Experiment> drawn =
        Experiment.all(QUICK_BYTES).stream()
            .filter(each -> each.number() != 4 && each.number() != 6)
            .toList();
    Map<List<?>, Supplier<?>> work = new LinkedHashMap<>();
    for (Experiment each : drawn) {
      for (Technique technique : Technique.values()) {
        work.put(List.of(technique, each), each.prepare(new TinySystem(technique, each.curve())));
      }
    }
    Map<List<?>, Estimate> times = Stopwatch.compare(work, rounds, "Timing the cases", progress);
    PadmaFigures figures =
        new PadmaFigures(
            drawn,
            (technique, each) -> Objects.requireNonNull(times.get(List.of(technique, each))));
    return new Rerun(
        figures.exhibits(),
        figures.claims(),
        Stopwatch.METHOD
            + " Unless it varies, the file has "
            + QUICK_BYTES
            + " bytes, where the paper's has 1,024.");
  }

  /** Returns Figures 1 to 5. The paper's text does not give their values. */
  public List<Exhibit> exhibits() {
    return List.of(
        figure("Figure 1: encryption, by the file's size", 1, TinyTask.ENCRYPT, "file"),
        figure("Figure 2: decryption, by the file's size", 1, TinyTask.DECRYPT, "file"),
        figure(
            "Figure 3: encryption, by the sender's k", 2, TinyTask.ENCRYPT, "the sender's number"),
        figure(
            "Figure 4: decryption, by the receiver's key",
            3,
            TinyTask.DECRYPT,
            "the receiver's key"),
        figure(
            "Figure 5: key exchange, by the receiver's key",
            5,
            TinyTask.EXCHANGE,
            "the receiver's key"));
  }

  private List<Experiment> rows(int number, TinyTask task) {
    return experiments.stream()
        .filter(each -> each.number() == number && each.task() == task)
        .toList();
  }

  private Exhibit figure(String title, int number, TinyTask task, String varied) {
    List<Experiment> rows = rows(number, task);
    return Exhibit.of(
        title,
        Chart.lines(
            varied,
            rows.stream().map(Experiment::setting).toList(),
            Axis.time("time", true),
            Series.eachOf(List.of(Technique.BINARY, Technique.REPEATED), rows, times)));
  }

  /** Judges the paper's claims, on the largest file. */
  public List<Claim> claims() {
    return List.of(
        claim("The binary method makes encryption at least twice as fast", TinyTask.ENCRYPT, 2),
        claim("It makes decryption at least 2.5 times as fast", TinyTask.DECRYPT, 2.5));
  }

  private Claim claim(String text, TinyTask task, double claimed) {
    List<Experiment> rows = rows(1, task);
    Experiment largest = rows.get(rows.size() - 1);
    return Claim.ratio(
        text,
        claimed,
        times.apply(Technique.REPEATED, largest).over(times.apply(Technique.BINARY, largest)),
        claimed);
  }
}
