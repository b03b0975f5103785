package dev.trefoil.messaging.work;

/** Words for what went wrong. */
public final class Failures {
  private Failures() {}

  /** Returns a failure's message, or its name if it has none. */
  public static String explain(Throwable failure) {
    String message = failure.getMessage();
    return message == null ? failure.getClass().getSimpleName() : message;
  }
}
