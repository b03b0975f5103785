package dev.trefoil.cli.lab;

import dev.trefoil.curve.Strategy;
import dev.trefoil.engine.Engine;
import dev.trefoil.lab.kultinov.IntegerKind;
import dev.trefoil.messaging.study.GuestEngine;

/** Offers the lab's own integers to study mode, on a client and on a server. */
public abstract class LabEngine implements GuestEngine {
  private final IntegerKind representation;

  private LabEngine(IntegerKind representation) {
    this.representation = representation;
  }

  @Override
  public String id() {
    return representation.toString();
  }

  @Override
  public Engine open(Strategy strategy, Runnable onOperation) {
    return representation.engine(strategy, onOperation);
  }

  /** On arrays of decimal digits. */
  public static final class OnDigits extends LabEngine {
    public OnDigits() {
      super(IntegerKind.DIGITS);
    }
  }

  /** On arrays of bits. */
  public static final class OnBits extends LabEngine {
    public OnBits() {
      super(IntegerKind.BITS);
    }
  }

  /** On arrays of 64-bit words. */
  public static final class OnWords extends LabEngine {
    public OnWords() {
      super(IntegerKind.WORDS);
    }
  }
}
