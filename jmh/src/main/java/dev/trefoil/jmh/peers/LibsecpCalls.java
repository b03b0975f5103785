package dev.trefoil.jmh.peers;

import fr.acinq.secp256k1.Secp256k1;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Bitcoin Core's libsecp256k1, through ACINQ's JNI binding. The JDK hashes the message. */
final class LibsecpCalls implements PeerCalls<byte[]> {
  private static final int POINT_BYTES = 65;

  private final Secp256k1 library = Secp256k1.get();
  private final MessageDigest sha256 = MessageDigest.getInstance("SHA-256");
  private final boolean schnorr;
  private final byte[] own;

  /** Fixed, which spares this side the random bytes that Trefoil draws for each signature. */
  private final byte[] auxiliary = new byte[32];

  LibsecpCalls(PeerSuite suite, byte[] rawSecretKey) throws GeneralSecurityException {
    schnorr = suite.family() == PeerSuite.Family.BIP340;
    own = rawSecretKey;
  }

  @Override
  public String library() {
    return "libsecp256k1";
  }

  @Override
  public byte[] decode(byte[] publicKey) {
    return schnorr ? publicKey : PeerWorkload.lastBytes(publicKey, POINT_BYTES);
  }

  /** It takes r and s side by side, and refuses a high s. */
  @Override
  public byte[] convert(byte[] signature) {
    return schnorr
        ? signature
        : library.signatureNormalize(library.der2compact(signature)).getFirst();
  }

  @Override
  public byte[] sign(byte[] message) {
    byte[] digest = sha256.digest(message);
    return schnorr ? library.signSchnorr(digest, own, auxiliary) : library.sign(digest, own, null);
  }

  @Override
  public boolean verify(byte[] key, byte[] message, byte[] signature) {
    byte[] digest = sha256.digest(message);
    return schnorr
        ? library.verifySchnorr(signature, digest, key)
        : library.verify(signature, digest, key);
  }

  @Override
  public byte[] agree(byte[] peer) {
    return library.ecdh(own, peer);
  }

  /** Its secret is the hash of the compressed point. */
  @Override
  public boolean isSecret(byte[] agreed, byte[] x) {
    return IntStream.of(2, 3)
        .anyMatch(
            prefix -> {
              sha256.update((byte) prefix);
              return Arrays.equals(agreed, sha256.digest(x));
            });
  }
}
