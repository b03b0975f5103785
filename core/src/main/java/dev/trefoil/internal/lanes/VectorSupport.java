package dev.trefoil.internal.lanes;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.field.CurveField;
import java.math.BigInteger;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds the Vector API at run time. No descriptor can name it, since even an optional dependency on
 * an incubating module makes users' builds warn.
 */
public final class VectorSupport {
  /** What the generated {@code GeneratedLanes} offers. */
  interface Catalogue {
    int vectorLength();

    @Nullable VectorKernels find(BigInteger p, BigInteger a);
  }

  private static final @Nullable Catalogue CATALOGUE = load();

  private VectorSupport() {}

  private static @Nullable Catalogue load() {
    Optional<Module> vectors = ModuleLayer.boot().findModule("jdk.incubator.vector");
    if (vectors.isEmpty()) {
      return null;
    }
    VectorSupport.class.getModule().addReads(vectors.get());
    try {
      return Class.forName("dev.trefoil.internal.lanes.GeneratedLanes")
          .asSubclass(Catalogue.class)
          .getDeclaredConstructor()
          .newInstance();
    } catch (ReflectiveOperationException | LinkageError changedApi) {
      return null;
    }
  }

  /** Returns the number of doubles in the processor's vectors, or 0 without the Vector API. */
  public static int vectorLength() {
    return CATALOGUE == null ? 0 : CATALOGUE.vectorLength();
  }

  /** Returns SIMD lanes for a short Weierstrass curve, if it has generated ones and they load. */
  public static Optional<Lanes<double[]>> lanes(EllipticCurve model, CurveField field) {
    return kernels(model).map(kernels -> new VectorLanes(kernels, field, model.a()));
  }

  static Optional<VectorKernels> kernels(EllipticCurve model) {
    return Optional.ofNullable(CATALOGUE == null ? null : CATALOGUE.find(model.p(), model.a()));
  }
}
