package dev.trefoil.jmh.studies.maimut;

import dev.trefoil.jmh.harness.Case;
import dev.trefoil.jmh.harness.Notebook;
import dev.trefoil.jmh.harness.PaperStudy;
import dev.trefoil.jmh.harness.Results;
import dev.trefoil.lab.counting.CountingMethod;
import dev.trefoil.lab.counting.Equation;
import dev.trefoil.lab.counting.Seed;
import dev.trefoil.lab.maimut.DepthSweep;
import dev.trefoil.lab.maimut.MaimutFigures;
import dev.trefoil.lab.maimut.Reduction;
import dev.trefoil.lab.maimut.ReductionTask;
import dev.trefoil.lab.maimut.SchoofRace;
import dev.trefoil.lab.maimut.TrainingData;
import dev.trefoil.support.Parallel;
import dev.trefoil.support.Stopwatch;
import dev.trefoil.support.figures.Claim;
import dev.trefoil.support.figures.Estimate;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Table;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/** Barrett's reduction for special moduli, and Schoof's algorithm with a neural network. */
public final class MaimutStudy implements PaperStudy {
  @Override
  public String name() {
    return "maimut";
  }

  @Override
  public String title() {
    return "Maimuţ and Matei: Barrett reduction and Schoof's algorithm";
  }

  @Override
  public void run(Notebook notebook) {
    for (int bits : notebook.isDryRun() ? List.of(64) : List.of(256, 512)) {
      reductions(notebook, bits);
    }
    network(notebook);
    counting(notebook);
  }

  private static void reductions(Notebook notebook, int bits) {
    List<Case> cases = new ArrayList<>();
    for (ReductionTask work : ReductionTask.values()) {
      for (Reduction reduction : Reduction.values()) {
        cases.add(ReductionBenchmark.of(bits, reduction, work));
      }
    }
    if (!notebook.isDryRun()) {
      warmUp(bits);
    }
    Results results = notebook.measure(cases);
    BigInteger p = ReductionBenchmark.curve(bits).p();
    Table times = new Table(1, "Reduction", "Limb products", "mod p", "mod n", "Sign", "Verify");
    for (Reduction reduction : Reduction.values()) {
      List<Object> row = new ArrayList<>(List.of(reduction, reduction.limbProducts(p)));
      for (ReductionTask work : ReductionTask.values()) {
        row.add(Figures.time(results.time(ReductionBenchmark.of(bits, reduction, work))));
      }
      times.row(row);
    }
    times.row("the paper's enhanced", "", "", "", "4 ms", "7.5 ms");
    times.row("the paper's plain", "", "", "", "4.6 ms", "9 ms");
    notebook.table("Reductions and ECDSA at " + bits + " bits (the paper's Table 3)", times);

    BiFunction<Reduction, ReductionTask, Estimate> time =
        (reduction, work) -> results.time(ReductionBenchmark.of(bits, reduction, work));
    notebook.figures(List.of(MaimutFigures.ecdsa(bits, time)));
    notebook.table("The claims at " + bits + " bits", Claim.table(MaimutFigures.claims(time)));
  }

  /** Cases that share a JVM share its compiled code, so all run before any is timed. */
  private static void warmUp(int bits) {
    for (ReductionTask work : ReductionTask.values()) {
      for (Reduction reduction : Reduction.values()) {
        Stopwatch.nanos(work.prepare(reduction, ReductionBenchmark.curve(bits)));
      }
    }
  }

  private static void network(Notebook notebook) {
    int curves = notebook.isDryRun() ? 100 : TrainingData.PAPER_COUNT;
    int timed = notebook.isDryRun() ? 1 : notebook.isFull() ? 30 : SchoofRace.CURVES;
    DepthSweep sweep =
        new DepthSweep(
            Seed.DEFAULT,
            TrainingData.PAPER_BITS,
            curves,
            DepthSweep.PAPER_DEPTHS,
            DepthSweep.EPOCHS,
            notebook.progress());
    notebook.table(
        "Guesses on " + Figures.count(curves / 10) + " held-out curves (Figures 1 and 2)",
        sweep.table());
    notebook.figures(sweep.exhibits());
    SchoofRace.Laps laps = new SchoofRace(Seed.DEFAULT, timed, notebook.progress()).run(sweep);
    notebook.table(
        "Schoof's algorithm on one thread, with and without a guess (Table 2)", laps.table());
    notebook.figures(List.of(laps.exhibit()));
    notebook.table("The claim for the network", Claim.table(List.of(laps.claim())));
  }

  private static void counting(Notebook notebook) {
    List<Integer> sizes =
        notebook.isDryRun()
            ? List.of(32)
            : notebook.isFull() ? List.of(64, 96, 128, 192, 256) : List.of(64, 96, 128);
    Table table = new Table(1, "Bits", "Schoof alone", "Finished by baby and giant steps");
    for (int bits : sizes) {
      Equation curve = Seed.DEFAULT.curve(bits, 0);
      long start = System.nanoTime();
      BigInteger pure = CountingMethod.SCHOOF.order(curve, Parallel.cores(), notebook.progress());
      long middle = System.nanoTime();
      BigInteger hybrid = CountingMethod.HYBRID.order(curve, Parallel.cores(), notebook.progress());
      long end = System.nanoTime();
      if (!pure.equals(hybrid)) {
        throw new IllegalStateException("The two counts of " + curve + " differ.");
      }
      table.row(
          bits, Figures.time((double) (middle - start)), Figures.time((double) (end - middle)));
    }
    notebook.table("One count on all cores", table);
  }
}
