package dev.trefoil.crypto;

import dev.trefoil.internal.edwards.EdwardsGroup;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.internal.scheme.Ed25519Scheme;
import dev.trefoil.internal.scheme.KeyAccess;
import dev.trefoil.keys.Ed25519PublicKey;
import dev.trefoil.keys.Ed25519SecretKey;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Ed25519 signatures (RFC 8032), which have 64 bytes and are deterministic.
 *
 * <p>Verification gives the JDK's verdict on every input. It uses no cofactor, refuses an S of L or
 * more and points that are not canonical, and accepts points of small order.
 */
public final class Ed25519 {
  private Ed25519() {}

  /** Signs a message. */
  public static byte[] sign(Ed25519SecretKey key, byte[] message) {
    return KeyAccess.get().expanded(key).sign(EdwardsGroup.get(), message);
  }

  /**
   * Signs a file of any size, in constant memory. Ed25519 reads a message twice, and signing one
   * that changed in between would give the key away. So the second reading is compared with the
   * first.
   *
   * @throws IOException if the file cannot be read twice, as a pipe cannot, or if it changed
   */
  public static byte[] sign(Ed25519SecretKey key, Path file) throws IOException {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new IOException(
          file + " is no regular file, and Ed25519 must read a message twice; copy it to one");
    }
    try (SeekableByteChannel channel = Files.newByteChannel(file)) {
      return sign(key, channel, file.toString());
    }
  }

  static byte[] sign(Ed25519SecretKey key, SeekableByteChannel channel, String name)
      throws IOException {
    return KeyAccess.get()
        .expanded(key)
        .sign(() -> Channels.newInputStream(channel.position(0)), name);
  }

  /** Tells whether a signature is good. One that is malformed is simply not. */
  public static boolean verify(Ed25519PublicKey key, byte[] message, byte[] signature) {
    byte[] challenge = Ed25519Scheme.challengeHash(signature, key.encode()).digest(message);
    return Ed25519Scheme.verifyVartime(KeyAccess.get().edwards(key), challenge, signature);
  }

  /** Does the same for the rest of a stream, in constant memory, and leaves it open. */
  public static boolean verify(Ed25519PublicKey key, InputStream message, byte[] signature)
      throws IOException {
    byte[] challenge = Bytes.digest(Ed25519Scheme.challengeHash(signature, key.encode()), message);
    return Ed25519Scheme.verifyVartime(KeyAccess.get().edwards(key), challenge, signature);
  }
}
