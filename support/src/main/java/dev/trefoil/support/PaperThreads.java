package dev.trefoil.support;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.OperationCounts;
import dev.trefoil.curve.OperationListener;
import dev.trefoil.curve.Strategy;
import dev.trefoil.engine.Engine;
import dev.trefoil.internal.threads.PaperDesign;

/**
 * Two readings of Alkhatib and Aldalbahy's design. They give "one Java thread for each finite field
 * operation", as the threads engine does, but count fewer threads than our doubling has steps.
 * Their tables are not in their text, so the cheapest reading gives threads to the products only.
 */
public final class PaperThreads {
  /** The threads that the paper says a homogeneous doubling starts. */
  public static final int PUBLISHED = 16;

  /** The name of the engine that {@link #forProductsOnly} opens. */
  public static final String PRODUCTS_ONLY = "product-threads";

  private PaperThreads() {}

  /** Opens the threads engine, but with the sums left on the calling thread. */
  public static Engine forProductsOnly(Strategy strategy) {
    return Engine.scheduled(
        PRODUCTS_ONLY,
        (steps, products, execute) -> {
          if (products) {
            PaperDesign.onThreads(steps, execute);
          } else {
            PaperDesign.inSequence(steps, execute);
          }
        },
        strategy,
        OperationListener.NONE);
  }

  /** Sets the paper's count of threads beside ours. It belongs wherever a slow-down is given. */
  public static String counts() {
    OperationCounts steps = new OperationCounts();
    Engine.sequential(Strategy.DEFAULT, steps).twice(EllipticCurve.named("dik256k1").basePoint());
    return """
    The paper starts %d threads for a homogeneous 3DIK doubling. The threads engine starts %d: one for \
    each of %d products and %d sums."""
        .formatted(PUBLISHED, steps.products() + steps.sums(), steps.products(), steps.sums());
  }
}
