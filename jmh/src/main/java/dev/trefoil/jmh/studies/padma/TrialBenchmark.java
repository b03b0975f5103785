package dev.trefoil.jmh.studies.padma;

import dev.trefoil.jmh.harness.Case;
import dev.trefoil.jmh.studies.notebook.Prepared;
import dev.trefoil.lab.padma.Technique;
import dev.trefoil.lab.padma.TinySystem;
import dev.trefoil.lab.padma.Trial;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Param;

/** One of {@link Trial#all}, by one technique. */
public class TrialBenchmark extends Prepared {
  @Param("0")
  public int trial;

  @Param public Technique technique;

  @Param("1024")
  public int bytes;

  static Case of(int trial, Technique technique, int bytes) {
    return Case.of(TrialBenchmark.class, "run")
        .with("trial", trial)
        .with("technique", technique.name())
        .with("bytes", bytes);
  }

  @Override
  protected Supplier<?> prepare() {
    Trial chosen = Trial.all(bytes).get(trial);
    return chosen.prepare(new TinySystem(technique, chosen.curve()));
  }
}
