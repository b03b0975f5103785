package dev.trefoil.sealed;

import dev.trefoil.internal.age.MalformedException;
import java.io.IOException;

/**
 * A file was cut, extended or changed, is past a limit, or never was a sealed file. Discard
 * whatever was read from it. A failure of the underlying stream is never reported as this.
 */
public final class DamagedFileException extends IOException {
  private static final long serialVersionUID = 1;

  DamagedFileException(MalformedException reason) {
    super(reason.getMessage(), reason);
  }
}
