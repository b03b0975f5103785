package dev.trefoil.jmh.studies.ravikumar;

import dev.trefoil.jmh.harness.Notebook;
import dev.trefoil.lab.attacks.Factoriser;
import dev.trefoil.lab.attacks.LogarithmChallenge;
import dev.trefoil.lab.attacks.PohligHellman;
import dev.trefoil.support.Meter;
import dev.trefoil.support.Parallel;
import dev.trefoil.support.Stopwatch;
import dev.trefoil.support.figures.Estimate;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Table;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;

/** Wall-clock times of Lenstra's method and Pollard's rho on all cores, over seeded problems. */
final class AttackTimes {
  private AttackTimes() {}

  static Table run(Notebook notebook) {
    Table table = new Table(1, "Problem", "Runs", "Least", "Median", "Most");
    int digits = notebook.isDryRun() ? 8 : 20;
    int bits = notebook.isDryRun() ? 24 : 48;
    row(
        table,
        "A factor of " + digits + " digits, beside one of 40",
        notebook.isFull() ? 21 : 5,
        seed -> factor(digits, seed, notebook.progress()));
    row(
        table,
        "A logarithm in a group of prime order, " + bits + " bits",
        notebook.isFull() ? 11 : 3,
        seed -> logarithm(bits, seed, notebook.progress()));
    return table;
  }

  private static void row(Table table, String problem, int runs, Function<Integer, Runnable> make) {
    List<Double> nanos = new ArrayList<>();
    for (int seed = 1; seed <= runs; seed++) {
      nanos.add(Stopwatch.once(make.apply(seed)));
    }
    table.row(
        problem,
        runs,
        Figures.time(Collections.min(nanos)),
        Figures.time(Estimate.median(nanos)),
        Figures.time(Collections.max(nanos)));
  }

  private static Runnable factor(int digits, int seed, Meter progress) {
    Random random = new Random(seed);
    BigInteger p = prime(digits, random);
    BigInteger n = p.multiply(prime(40, random));
    return () ->
        check(p, new Factoriser(Parallel.cores(), seed, progress).factor(n, 30).get(0).value());
  }

  private static BigInteger prime(int digits, Random random) {
    BigInteger least = BigInteger.TEN.pow(digits - 1);
    BigInteger span = BigInteger.TEN.pow(digits).subtract(least);
    return new BigInteger(4 * digits + 64, random).mod(span).add(least).nextProbablePrime();
  }

  private static Runnable logarithm(int bits, int seed, Meter progress) {
    LogarithmChallenge made = LogarithmChallenge.of(bits, seed);
    PohligHellman solver = new PohligHellman(Parallel.cores(), seed, progress);
    return () ->
        check(
            made.answer(),
            solver.solve(made.base(), made.target(), made.order()).orElseThrow().k());
  }

  private static void check(BigInteger expected, BigInteger found) {
    if (!expected.equals(found)) {
      throw new IllegalStateException("Found " + found + " instead of " + expected);
    }
  }
}
