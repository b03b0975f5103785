package dev.trefoil.internal.encoding;

import java.security.GeneralSecurityException;

/** Bytes that are not the DER that was expected. The message never quotes them. */
public final class DerException extends GeneralSecurityException {
  private static final long serialVersionUID = 1L;

  public DerException(String reason) {
    super(reason);
  }
}
