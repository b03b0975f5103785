package dev.trefoil.internal.weierstrass;

import org.jspecify.annotations.Nullable;

/** A value that is built once, on first use. It needs no lambda, which is slow in a cold JVM. */
abstract class Lazy<T> {
  private volatile @Nullable T value;

  abstract T build();

  final T get() {
    T built = value;
    if (built == null) {
      synchronized (this) {
        built = value;
        if (built == null) {
          built = build();
          value = built;
        }
      }
    }
    return built;
  }
}
