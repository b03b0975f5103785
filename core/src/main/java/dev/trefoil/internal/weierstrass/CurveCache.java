package dev.trefoil.internal.weierstrass;

import dev.trefoil.curve.EllipticCurve;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Keeps what was prepared for each curve. It starts afresh after 64 curves, to stay bounded. */
final class CurveCache<T> {
  private static final int CAPACITY = 64;

  private final Map<EllipticCurve, T> entries = new ConcurrentHashMap<>();

  @Nullable T get(EllipticCurve model) {
    return entries.get(model);
  }

  /** Returns the value that is kept: this one, unless another thread was first. */
  T keep(EllipticCurve model, T value) {
    if (entries.size() >= CAPACITY) {
      entries.clear();
    }
    T earlier = entries.putIfAbsent(model, value);
    return earlier == null ? value : earlier;
  }
}
