package dev.trefoil.lab.padma;

import static java.math.BigInteger.ONE;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import dev.trefoil.internal.constants.Choices;
import dev.trefoil.internal.group.AffinePoint;
import dev.trefoil.internal.scheme.EcdsaSignature;
import dev.trefoil.internal.scheme.ElGamalScheme;
import dev.trefoil.support.Bounds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Supplier;

/**
 * One row of the paper's experiments.
 *
 * @param number the paper's case, from 1 to 5, or 6 for signatures, which it does not time
 * @param setting what the case varies
 * @param bytes the size of the file
 * @param k the sender's number
 * @param secret the receiver's private key
 */
public record Experiment(
    int number, TinyTask task, String setting, EllipticCurve curve, int bytes, int k, int secret) {
  /** What is timed. */
  public enum TinyTask {
    ENCRYPT,
    DECRYPT,
    /** Both public keys and both sides' secrets. */
    EXCHANGE,
    SIGN,
    VERIFY;

    @Override
    public String toString() {
      return Choices.id(this);
    }
  }

  /** The largest file for {@link #all}. */
  public static final int MAX_BYTES = 16_384;

  private static final int K = 1000;
  private static final int SECRET = 35;

  /** The paper's text gives no values for its graphs' axes, so these are ours. */
  private static final List<Integer> SWEEP = List.of(35, 250, 1000, 2000);

  /** The receiver's keys in the paper's Table 1, but for (1864, 131), which is not on the curve. */
  private static final int[][] PUBLIC_KEYS = {{1867, 1880}, {1203, 11}, {1203, 2000}};

  /** Returns every experiment, for a file of a size that the paper sets to 1,024 bytes. */
  public static List<Experiment> all(int bytes) {
    Bounds.within("the file's size in bytes", bytes, 1, MAX_BYTES);
    EllipticCurve curve = TinySystem.CURVE;
    List<Experiment> all = new ArrayList<>();
    for (TinyTask task : List.of(TinyTask.ENCRYPT, TinyTask.DECRYPT)) {
      for (int size : List.of(bytes, 2 * bytes, 4 * bytes)) {
        all.add(new Experiment(1, task, size + " bytes", curve, size, K, SECRET));
      }
    }
    SWEEP.forEach(
        k -> all.add(new Experiment(2, TinyTask.ENCRYPT, "k = " + k, curve, bytes, k, SECRET)));
    SWEEP.forEach(
        d -> all.add(new Experiment(3, TinyTask.DECRYPT, "key " + d, curve, bytes, K, d)));
    for (TinyTask task : List.of(TinyTask.ENCRYPT, TinyTask.DECRYPT)) {
      for (int[] key : PUBLIC_KEYS) {
        Point q = curve.point(TinySystem.big(key[0]), TinySystem.big(key[1]));
        all.add(new Experiment(4, task, "Q = " + q, curveWhereTheKeyIs(q), bytes, K, SECRET));
      }
    }
    SWEEP.forEach(
        d -> all.add(new Experiment(5, TinyTask.EXCHANGE, "key " + d, curve, bytes, K, d)));
    for (TinyTask task : List.of(TinyTask.SIGN, TinyTask.VERIFY)) {
      all.add(new Experiment(6, task, "key " + SECRET, curve, bytes, K, SECRET));
    }
    return all;
  }

  /** The table's generators are missing from the paper's text, but Q = 35G fixes each. */
  private static EllipticCurve curveWhereTheKeyIs(Point q) {
    EllipticCurve curve = q.curve();
    Point g = curve.multiply(q, TinySystem.big(SECRET).modInverse(curve.order()));
    return curve.withBasePoint(g.x(), g.y(), curve.order(), ONE);
  }

  /**
   * Returns the work, for a system on this experiment's {@link #curve}. Preparing it adds nothing
   * to the system's counts. The work throws if its result is wrong.
   */
  public Supplier<?> prepare(TinySystem system) {
    TinySystem helper = new TinySystem(Technique.BINARY, curve);
    AffinePoint key = helper.publicKey(secret);
    byte[] file = new byte[bytes];
    new Random(bytes).nextBytes(file);
    return switch (task) {
      case ENCRYPT -> () -> system.encrypt(key, k, file);
      case DECRYPT -> {
        List<ElGamalScheme.MaskedPoint> blocks = helper.encrypt(key, k, file);
        yield () -> check(Arrays.equals(system.decrypt(secret, blocks), file));
      }
      case EXCHANGE ->
          () ->
              check(
                  Arrays.equals(
                      system.agree(k, system.publicKey(secret)),
                      system.agree(secret, system.publicKey(k))));
      case SIGN -> () -> system.sign(secret, file);
      case VERIFY -> {
        EcdsaSignature signature = helper.sign(secret, file);
        yield () -> check(system.verify(key, file, signature));
      }
    };
  }

  /** Runs the work once, and returns the system with its counts. */
  public TinySystem counted(Technique technique) {
    TinySystem system = new TinySystem(technique, curve);
    Objects.requireNonNull(prepare(system).get());
    return system;
  }

  private Experiment check(boolean right) {
    if (!right) {
      throw new IllegalStateException("Case " + number + " gave a wrong result for " + setting);
    }
    return this;
  }
}
