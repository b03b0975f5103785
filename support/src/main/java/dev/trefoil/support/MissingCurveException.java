package dev.trefoil.support;

import java.security.InvalidKeyException;
import java.util.List;

/** A bare number or point, which can be read once its curve is given. */
public final class MissingCurveException extends InvalidKeyException {
  private static final long serialVersionUID = 1;

  private final boolean secret;
  private final String[] curves;

  MissingCurveException(boolean secret, List<String> curves) {
    super(
        "found what may be a bare %s, which does not say which curve it is for; give --curve %s"
            .formatted(secret ? "secret" : "point", String.join(" or ", curves)));
    this.secret = secret;
    this.curves = curves.toArray(String[]::new);
  }

  /** Tells whether it would be read as a secret. */
  public boolean isSecret() {
    return secret;
  }

  /** Returns the names of the curves on which it is a key. */
  public List<String> curves() {
    return List.of(curves);
  }
}
