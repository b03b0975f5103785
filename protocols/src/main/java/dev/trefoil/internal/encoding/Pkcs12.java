package dev.trefoil.internal.encoding;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.CharBuffer;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.UnrecoverableKeyException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The secret keys of a PKCS#12 store, as the JDK's {@link KeyStore} reads them. */
public final class Pkcs12 {
  private static final String CONVERT =
      "convert it with 'openssl pkcs12 -in FILE -out key.pem' (add -legacy for an older store)";

  /** Each costs a derivation from the password. */
  private static final int MAX_KEYS = 16;

  private Pkcs12() {}

  static boolean needsPassword(byte[] file) {
    try {
      open(file, new char[0]);
      return false;
    } catch (IOException | GeneralSecurityException | RuntimeException e) {
      return true;
    }
  }

  /** Returns at least one key, in PKCS#8. */
  public static List<byte[]> secretKeys(byte[] file, char[] password) throws InvalidKeyException {
    List<byte[]> keys;
    try {
      keys = open(file, password);
    } catch (IOException | GeneralSecurityException | RuntimeException e) {
      throw new InvalidKeyException(reason(e, password), e);
    }
    if (keys.isEmpty()) {
      throw new InvalidKeyException(
          "found a PKCS#12 store in which Java sees no secret key; " + CONVERT);
    }
    if (keys.size() > MAX_KEYS) {
      throw several();
    }
    return keys;
  }

  /** Returns the refusal of a store with more than one key that could be meant. */
  public static InvalidKeyException several() {
    return new InvalidKeyException(
        "found a PKCS#12 store with several keys; copy the one that you mean with 'keytool"
            + " -importkeystore -srckeystore FILE -srcalias NAME -destkeystore one.p12'");
  }

  private static List<byte[]> open(byte[] file, char[] password)
      throws IOException, GeneralSecurityException {
    KeyStore store = KeyStore.getInstance("PKCS12");
    store.load(new ByteArrayInputStream(file), password);
    List<byte[]> keys = new ArrayList<>();
    for (String alias : Collections.list(store.aliases())) {
      if (keys.size() <= MAX_KEYS && store.getKey(alias, password) instanceof PrivateKey key) {
        keys.add(key.getEncoded());
      }
    }
    return keys;
  }

  /** The JDK reports a wrong password, and a cipher or a curve that it lacks, in the same way. */
  private static String reason(Exception failure, char[] password) {
    if (!(failure instanceof UnrecoverableKeyException
        || failure.getCause() instanceof UnrecoverableKeyException)) {
      return "the PKCS#12 store is damaged, or Java cannot read it; " + CONVERT;
    }
    if (password.length == 0) {
      return "found a PKCS#12 store with a password; give its password";
    }
    return CharBuffer.wrap(password).chars().allMatch(c -> c >= ' ' && c <= '~')
        ? "the password is wrong, or Java lacks the PKCS#12 store's cipher or curve; then "
            + CONVERT
        : "Java cannot open every PKCS#12 store whose password goes beyond ASCII; if the password is"
            + (" right, " + CONVERT);
  }
}
