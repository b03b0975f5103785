package dev.trefoil.jmh.peers;

import com.sun.jna.Native;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;

/** X25519 from the system's libsodium, through JNA's direct calls. */
final class SodiumCalls implements PeerCalls<byte[]> {
  private static final int BYTES = 32;

  static {
    Native.register("sodium");
  }

  private final byte[] own;

  SodiumCalls(byte[] rawSecretKey) throws GeneralSecurityException {
    own = rawSecretKey;
    // This is what picks the fastest code for the processor.
    if (sodium_init() < 0) {
      throw new GeneralSecurityException("libsodium did not start");
    }
  }

  private static native int sodium_init();

  private static native String sodium_version_string();

  private static native int crypto_scalarmult_curve25519(byte[] secret, byte[] own, byte[] peer);

  @Override
  public String library() {
    return "libsodium " + sodium_version_string();
  }

  @Override
  public byte[] decode(byte[] publicKey) {
    return PeerWorkload.lastBytes(publicKey, BYTES);
  }

  @Override
  public byte[] agree(byte[] peer) throws InvalidKeyException {
    byte[] secret = new byte[BYTES];
    if (crypto_scalarmult_curve25519(secret, own, peer) != 0) {
      throw new InvalidKeyException("libsodium refused a good key");
    }
    return secret;
  }
}
