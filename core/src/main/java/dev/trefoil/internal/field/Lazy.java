package dev.trefoil.internal.field;

import org.jspecify.annotations.Nullable;

/** A value that is built once, on first use. It needs no lambda, which is slow in a cold JVM. */
public abstract class Lazy<T> {
  private volatile @Nullable T value;

  /** Makes the value. */
  protected abstract T build();

  /** Returns the value. */
  public final T get() {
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
