package dev.trefoil.jmh.harness;

import java.security.GeneralSecurityException;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The base of a benchmark whose work the lab prepares, so that its command times the same code. */
@State(Scope.Thread)
public abstract class PreparedWork extends JmhDefaults {
  private Supplier<?> work;

  /** Returns the work that the parameters name. */
  protected abstract Supplier<?> prepare() throws GeneralSecurityException;

  /** Prepares the work. */
  @Setup
  public void open() throws GeneralSecurityException {
    work = prepare();
  }

  /** One call. */
  @Benchmark
  public Object run() {
    return work.get();
  }
}
