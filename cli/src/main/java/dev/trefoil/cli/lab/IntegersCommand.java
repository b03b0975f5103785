package dev.trefoil.cli.lab;

import dev.trefoil.cli.frame.CommandFailure;
import dev.trefoil.formula.Projection;
import dev.trefoil.lab.kultinov.IntegerKind;
import dev.trefoil.lab.kultinov.IntegerTask;
import dev.trefoil.lab.kultinov.PointTask;
import dev.trefoil.support.Bounds;
import dev.trefoil.support.Meter;
import dev.trefoil.support.Stopwatch;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code trefoil lab integers}. */
@Command(
    name = "integers",
    description = {
      "Check and time our own big integers beside BigInteger (Kultinov's Tables 3 to 5).",
      "Digits keeps a decimal digit in each char, bits a bit in each boolean, and words 64 bits in"
          + " each long. Times are rough; 'trefoil bench studies' gives error bars."
    },
    footerHeading = "%nExamples:%n",
    footer = {"  trefoil lab integers --bits 192,1024 --csv", "  trefoil lab integers --points"})
public final class IntegersCommand extends LabSubcommand {
  @Option(
      names = "--bits",
      paramLabel = "N",
      split = ",",
      description = "Operand sizes, up to 2048. Default: the paper's 160,192,256,384,512.")
  private List<Integer> sizes = new ArrayList<>();

  @Option(names = "--points", description = "Time point operations on secp192r1 instead.")
  private boolean points;

  @Override
  protected void run(Meter progress) {
    if (points && !sizes.isEmpty()) {
      throw CommandFailure.usage("--points works on secp192r1; leave out --bits");
    }
    print(points ? pointTimes(progress) : integerTimes(progress));
  }

  private Table integerTimes(Meter progress) {
    List<Integer> chosen = sizes.isEmpty() ? IntegerTask.SIZES : sizes;
    chosen.forEach(bits -> Bounds.within("--bits", bits, 8, IntegerTask.MAX_BITS));
    Table table = table("Bits");
    long rows = (long) chosen.size() * IntegerTask.values().length;
    for (IntegerTask task : IntegerTask.values()) {
      for (int bits : chosen) {
        progress.report("timing " + task + " at " + bits + " bits", table.rows().size(), rows);
        addRow(table, task, bits, kind -> task.prepare(kind, bits));
      }
    }
    note("Every result equals BigInteger's.");
    return table;
  }

  private static Table pointTimes(Meter progress) {
    Table table = table("Coordinates");
    for (Projection projection : PointTask.PROJECTIONS) {
      for (PointTask task : PointTask.values()) {
        progress.report("timing " + projection + " " + task, table.rows().size(), 6);
        addRow(table, task, projection, kind -> task.prepare(kind, projection));
      }
    }
    return table;
  }

  private static Table table(String setting) {
    List<String> headings = new ArrayList<>(List.of("Operation", setting));
    Arrays.stream(IntegerKind.values()).forEach(kind -> headings.add(kind + " (µs)"));
    return new Table(2, headings);
  }

  private static void addRow(
      Table table, Object task, Object setting, Function<IntegerKind, Supplier<?>> prepare) {
    String expected = prepare.apply(IntegerKind.BIG_INTEGER).get().toString();
    List<Object> row = new ArrayList<>(List.of(task, setting));
    for (IntegerKind kind : IntegerKind.values()) {
      Supplier<?> work = prepare.apply(kind);
      if (!work.get().toString().equals(expected)) {
        throw CommandFailure.failed(task + " on " + kind + " differs from BigInteger's result");
      }
      row.add(Figures.plain(Stopwatch.nanos(work) / 1e3));
    }
    table.row(row);
  }
}
