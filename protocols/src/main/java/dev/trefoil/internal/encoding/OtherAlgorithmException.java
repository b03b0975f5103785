package dev.trefoil.internal.encoding;

import java.security.InvalidKeyException;
import org.jspecify.annotations.Nullable;

/** A key that may well be sound, but is for another algorithm, such as RSA. */
public final class OtherAlgorithmException extends InvalidKeyException {
  private static final long serialVersionUID = 1L;

  public OtherAlgorithmException(String algorithm) {
    this(UnreadableKeys.algorithm(algorithm), null);
  }

  private OtherAlgorithmException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }

  /** Returns one with a message of its own. */
  public static OtherAlgorithmException saying(String message) {
    return new OtherAlgorithmException(message, null);
  }
}
