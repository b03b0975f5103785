package dev.trefoil.lab.maimut;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.engine.Engine;
import dev.trefoil.internal.constants.Choices;
import dev.trefoil.lab.counting.Seed;
import dev.trefoil.study.Study;
import dev.trefoil.study.StudyKey;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** What is timed with each reduction. */
public enum ReductionTask {
  /** One reduction of a product modulo p. */
  MOD_P,
  /** One reduction of a product modulo n. */
  MOD_N,
  /** An ECDSA signature with a throwaway key. */
  SIGN,
  /** Verifying an ECDSA signature. */
  VERIFY;

  private static final byte[] MESSAGE = "Speeding-up".getBytes(UTF_8);

  /** Enough different products that the processor cannot learn the branches of one. */
  private static final int PRODUCTS = 1024;

  /** Tells whether this is a whole signature or verification. */
  public boolean isEcdsa() {
    return this == SIGN || this == VERIFY;
  }

  /** Returns one call of the work, for one thread, after checking that it gives right results. */
  public Supplier<Object> prepare(Reduction reduction, EllipticCurve curve) {
    if (!isEcdsa()) {
      BigInteger modulus = this == MOD_P ? curve.p() : curve.order();
      return reductions(reduction, modulus);
    }
    Study study = new Study(reduction.engine(), curve);
    StudyKey key = study.generateKey();
    byte[] signature = study.sign(key, MESSAGE);
    check(study.verify(key.publicPoint(), MESSAGE, signature));
    check(new Study(Engine.tuned(), curve).verify(key.publicPoint(), MESSAGE, signature));
    return this == SIGN
        ? () -> study.sign(key, MESSAGE)
        : () -> study.verify(key.publicPoint(), MESSAGE, signature);
  }

  @Override
  public String toString() {
    return Choices.id(this);
  }

  private static Supplier<Object> reductions(Reduction reduction, BigInteger modulus) {
    Seed seed = new Seed("products");
    List<BigInteger> factors =
        IntStream.range(0, PRODUCTS).mapToObj(i -> seed.below("factor", i, modulus)).toList();
    if (reduction == Reduction.BIG_INTEGER) {
      return inTurn(factors.stream().map(x -> x.pow(2)).toList(), square -> square.mod(modulus));
    }
    LimbField field = reduction.limbField(modulus);
    List<int[]> squares = factors.stream().map(field::of).map(x -> Limbs.multiply(x, x)).toList();
    for (int i = 0; i < PRODUCTS; i++) {
      BigInteger reduced = field.toBigInteger(field.reduce(squares.get(i)));
      check(reduced.equals(factors.get(i).pow(2).mod(modulus)));
    }
    return inTurn(squares, field::reduce);
  }

  private static <E> Supplier<Object> inTurn(List<E> products, UnaryOperator<E> reduce) {
    int[] next = {0};
    return () -> reduce.apply(products.get(next[0]++ & (PRODUCTS - 1)));
  }

  private static void check(boolean right) {
    if (!right) {
      throw new IllegalStateException("A reduction gave a wrong result.");
    }
  }
}
