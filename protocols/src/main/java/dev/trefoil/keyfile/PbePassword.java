package dev.trefoil.keyfile;

import dev.trefoil.internal.io.Bytes;
import javax.crypto.interfaces.PBEKey;
import org.jspecify.annotations.Nullable;

/**
 * A password as the older ciphers take it: PKCS#12's ask for its characters, and PKCS#5's for its
 * bytes. The JDK's own class for this refuses characters beyond ASCII, which OpenSSL allows.
 */
final class PbePassword implements PBEKey {
  private static final long serialVersionUID = 1L;

  /** The caller's array, which the caller wipes. */
  private final transient char[] password;

  PbePassword(char[] password) {
    this.password = password;
  }

  @Override
  public char[] getPassword() {
    return password.clone();
  }

  /** Returns the password in UTF-8. */
  @Override
  public byte[] getEncoded() {
    return Bytes.utf8(password);
  }

  @Override
  public byte @Nullable [] getSalt() {
    return null;
  }

  @Override
  public int getIterationCount() {
    return 0;
  }

  @Override
  public String getAlgorithm() {
    return "PBE";
  }

  @Override
  public String getFormat() {
    return "RAW";
  }
}
