package dev.trefoil.jmh.peers;

import com.sun.jna.FunctionMapper;
import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.util.Locale;
import java.util.Map;

/** X25519 from the system's libsodium, through JNA's direct calls. */
final class SodiumCalls implements PeerCalls<byte[]> {
  private static final int BYTES = 32;

  static {
    FunctionMapper snakeCase =
        (library, method) -> method.getName().replaceAll("[A-Z]", "_$0").toLowerCase(Locale.ROOT);
    Native.register(
        NativeLibrary.getInstance("sodium", Map.of(Library.OPTION_FUNCTION_MAPPER, snakeCase)));
  }

  private final byte[] own;

  SodiumCalls(byte[] rawSecretKey) throws GeneralSecurityException {
    own = rawSecretKey;
    // This is what picks the fastest code for the processor.
    if (sodiumInit() < 0) {
      throw new GeneralSecurityException("libsodium did not start");
    }
  }

  private static native int sodiumInit();

  private static native String sodiumVersionString();

  private static native int cryptoScalarmultCurve25519(byte[] secret, byte[] own, byte[] peer);

  @Override
  public String library() {
    return "libsodium " + sodiumVersionString();
  }

  @Override
  public byte[] decode(byte[] publicKey) {
    return PeerWorkload.lastBytes(publicKey, BYTES);
  }

  @Override
  public byte[] agree(byte[] peer) throws InvalidKeyException {
    byte[] secret = new byte[BYTES];
    if (cryptoScalarmultCurve25519(secret, own, peer) != 0) {
      throw new InvalidKeyException("libsodium refused a good key");
    }
    return secret;
  }
}
