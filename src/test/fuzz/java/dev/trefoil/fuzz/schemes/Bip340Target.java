package dev.trefoil.fuzz.schemes;

import static dev.trefoil.fuzz.harness.Target.require;
import static dev.trefoil.fuzz.harness.Target.requireEqual;

import dev.trefoil.crypto.Batch;
import dev.trefoil.crypto.Bip340;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.fuzz.harness.Target;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.keys.EcSecretKey;
import java.security.InvalidKeyException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.bouncycastle.crypto.params.ECPublicKeyParameters;
import org.bouncycastle.crypto.signers.BIP340Signer;

/**
 * An x-only key and then a signature, or just a key of any length. Bouncy Castle gives the same
 * verdict.
 */
public final class Bip340Target implements Target {
  private static final byte[] MESSAGE = {1, 2, 3};
  private static final int KEY_BYTES = 32;

  /** Enough for a batch to combine the equations. */
  private static final int BATCH = 9;

  private final EcSecretKey secret = EcSecretKey.generate(EllipticCurve.named("secp256k1"));
  private final byte[] goodKey = Bip340.publicKey(secret);
  private final byte[] goodSignature = Bip340.sign(secret, MESSAGE);

  @Override
  public List<byte[]> seeds() {
    return List.of(Bytes.concat(goodKey, goodSignature), goodKey);
  }

  @Override
  public boolean accepts(byte[] input) throws Exception {
    byte[] key = Arrays.copyOf(input, input.length < 2 * KEY_BYTES ? input.length : KEY_BYTES);
    byte[] signature = Arrays.copyOfRange(input, key.length, input.length);
    ECPublicKeyParameters theirKey = BIP340Signer.decodePublicKey(key);
    Optional<byte[]> untweaked =
        Target.attempt(
            InvalidKeyException.class,
            () -> Bip340.tweakPublicKey(key, new byte[KEY_BYTES]).publicKey());
    requireEqual(
        untweaked.orElse(null), theirKey == null ? null : key, "Bouncy Castle takes the same keys");
    boolean good = Bip340.verify(key, MESSAGE, signature);
    require(good == (theirKey != null && holds(theirKey, signature)), "Bouncy Castle agrees");
    checkAmongGoodOnes(key, signature, good);
    return theirKey != null;
  }

  private static boolean holds(ECPublicKeyParameters key, byte[] signature) {
    BIP340Signer theirs = new BIP340Signer();
    theirs.init(false, key);
    theirs.update(MESSAGE, 0, MESSAGE.length);
    return theirs.verifySignature(signature);
  }

  private void checkAmongGoodOnes(byte[] key, byte[] signature, boolean good) {
    List<byte[]> keys = new ArrayList<>(Collections.nCopies(BATCH, goodKey));
    List<byte[]> signatures = new ArrayList<>(Collections.nCopies(BATCH, goodSignature));
    keys.set(1, key);
    signatures.set(1, signature);
    boolean[] expected = new boolean[BATCH];
    Arrays.fill(expected, true);
    expected[1] = good;
    try (Batch batch = Batch.onThreads(1)) {
      requireEqual(
          batch.verifyBip340(keys, Collections.nCopies(BATCH, MESSAGE), signatures),
          expected,
          "a batch agrees");
    }
  }
}
