package dev.trefoil.internal.age;

import java.io.IOException;

/** The bytes break the format, as opposed to the stream that carries them having failed. */
public final class MalformedException extends IOException {
  private static final long serialVersionUID = 1;

  public MalformedException(String message) {
    super(message);
  }

  /** Reports a file that starts as a sealed file should and then goes wrong. */
  public static MalformedException damaged(String how) {
    return new MalformedException("the sealed file is damaged: " + how + "; get another copy");
  }
}
