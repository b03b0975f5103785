package dev.trefoil.messaging.study;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.support.Curves;
import dev.trefoil.support.TypedNumbers;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The secrets of a study that the user has chosen, to follow it by hand. The others are random.
 *
 * @param clientKey d
 * @param serverKey e
 * @param masks ElGamal's k for each point in turn, starting again when they run out
 * @param nonce t, of the signature
 */
public record ChosenNumbers(
    Optional<BigInteger> clientKey,
    Optional<BigInteger> serverKey,
    List<BigInteger> masks,
    Optional<BigInteger> nonce) {
  /** Leaves every secret to chance. */
  public static final ChosenNumbers NONE =
      new ChosenNumbers(Optional.empty(), Optional.empty(), List.of(), Optional.empty());

  /** Copies the list. */
  public ChosenNumbers {
    masks = List.copyOf(masks);
  }

  /**
   * Reads what the user typed, where a blank chooses nothing. Commas or spaces separate the masks.
   *
   * @throws IllegalArgumentException unless each number is from 1 to n − 1
   */
  public static ChosenNumbers read(
      EllipticCurve curve, String clientKey, String serverKey, String masks, String nonce) {
    return new ChosenNumbers(
        scalar(curve, "The client's key d", clientKey),
        scalar(curve, "The server's key e", serverKey),
        Stream.of(masks.split("[,\\s]+", -1))
            .flatMap(each -> scalar(curve, "The mask k", each).stream())
            .toList(),
        scalar(curve, "The nonce t", nonce));
  }

  private static Optional<BigInteger> scalar(EllipticCurve curve, String name, String text) {
    if (text.isBlank()) {
      return Optional.empty();
    }
    BigInteger value = TypedNumbers.integer(name, text);
    if (value.signum() <= 0 || value.compareTo(curve.order()) >= 0) {
      throw new IllegalArgumentException(
          "%s must be from 1 to n − 1, which on %s is %d."
              .formatted(name, Curves.label(curve), curve.order().subtract(BigInteger.ONE)));
    }
    return Optional.of(value);
  }

  /** Returns the choice of a block's k. */
  Optional<BigInteger> mask(int block) {
    return masks.isEmpty() ? Optional.empty() : Optional.of(masks.get(block % masks.size()));
  }

  @Override
  public String toString() {
    return "chosen numbers";
  }
}
