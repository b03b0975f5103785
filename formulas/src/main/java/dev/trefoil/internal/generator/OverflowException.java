package dev.trefoil.internal.generator;

/** Says that some value could leave the range that its code needs. */
final class OverflowException extends RuntimeException {
  private static final long serialVersionUID = 1;

  OverflowException(String message) {
    super(message, null, false, false);
  }
}
