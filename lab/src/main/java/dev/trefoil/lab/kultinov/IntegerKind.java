package dev.trefoil.lab.kultinov;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Strategy;
import dev.trefoil.internal.constants.Choices;
import dev.trefoil.lab.arithmetic.BigIntegerField;
import dev.trefoil.lab.arithmetic.Field;
import dev.trefoil.lab.arithmetic.FieldEngine;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;

/** The kinds of integer that the study compares. */
public enum IntegerKind {
  /** A decimal digit in each {@code char}. */
  DIGITS,
  /** A bit in each {@code boolean}. */
  BITS,
  /** 64 bits in each {@code long}. */
  WORDS,
  /** The JDK's class, for comparison. */
  BIG_INTEGER;

  /** The paper's curve. */
  public static final EllipticCurve CURVE = EllipticCurve.named("secp192r1");

  /** Returns our own three. */
  public static List<IntegerKind> own() {
    return List.of(DIGITS, BITS, WORDS);
  }

  /** Finds one of our own by name, or throws an error that lists them. */
  public static IntegerKind ownNamed(String name) {
    return Choices.named("kind of integer", name, own().toArray(new IntegerKind[0]));
  }

  Magnitudes<?> magnitudes() {
    return switch (this) {
      case DIGITS -> Magnitudes.DIGITS;
      case BITS -> Magnitudes.BITS;
      case WORDS -> Magnitudes.WORDS;
      case BIG_INTEGER -> throw new IllegalStateException("BigInteger hides its magnitude.");
    };
  }

  /** Returns an engine for any curve, which calls back after each point operation. */
  public FieldEngine<?> engine(Strategy strategy, Runnable onOperation) {
    return this == BIG_INTEGER
        ? engineOn(BigIntegerField::new, strategy, onOperation)
        : ownEngine(magnitudes(), strategy, onOperation);
  }

  private <M> FieldEngine<OwnInteger<M>> ownEngine(
      Magnitudes<M> kind, Strategy strategy, Runnable on) {
    return engineOn(p -> new OwnIntegerField<>(kind, p), strategy, on);
  }

  private <E> FieldEngine<E> engineOn(
      Function<BigInteger, Field<E>> fields, Strategy strategy, Runnable onOperation) {
    return new FieldEngine<>(
        toString(),
        fields,
        strategy.projection(),
        strategy.method()::multiplyVartime,
        operation -> onOperation.run());
  }

  @Override
  public String toString() {
    return Choices.id(this);
  }
}
