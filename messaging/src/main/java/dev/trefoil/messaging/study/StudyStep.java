package dev.trefoil.messaging.study;

import dev.trefoil.curve.Point;
import dev.trefoil.study.ElGamalCiphertext;
import dev.trefoil.study.StudyKey;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/**
 * One finished step.
 *
 * @param time by the wall clock, with nothing subtracted
 * @param values what the step made; for a step of the other side, only what crossed the channel
 */
public record StudyStep(StudyStage stage, Duration time, List<ShownValue> values) {
  /**
   * Something to show. Numbers are hexadecimal; a point is "(x, y)" in the curve's own form.
   *
   * @param secret whether it is a throwaway secret, which belongs in no log
   */
  public record ShownValue(String label, String text, boolean secret) {
    @Override
    public String toString() {
      return label + ": " + (secret ? "(secret)" : text);
    }
  }

  /** Copies the list. */
  public StudyStep {
    values = List.copyOf(values);
  }

  static ShownValue point(String label, Point point) {
    return new ShownValue(
        label, "(" + point.x().toString(16) + ", " + point.y().toString(16) + ")", false);
  }

  static ShownValue bytes(String label, byte[] bytes) {
    return new ShownValue(label, HexFormat.of().formatHex(bytes), false);
  }

  static List<ShownValue> keys(StudyKey key) {
    return List.of(
        new ShownValue("Private key", key.secret().toString(16), true),
        point("Public key", key.publicPoint()));
  }

  static List<ShownValue> agreement(String whose, Point peer, byte[] secret) {
    return List.of(
        point(whose + " public key", peer),
        new ShownValue("Shared secret", HexFormat.of().formatHex(secret), true));
  }

  static List<ShownValue> points(List<Point> points) {
    List<ShownValue> values = new ArrayList<>();
    points.forEach(point -> values.add(point("Point " + (values.size() + 1), point)));
    return values;
  }

  static List<ShownValue> ciphertext(ElGamalCiphertext ciphertext) {
    List<ShownValue> values = new ArrayList<>();
    for (ElGamalCiphertext.Block block : ciphertext.blocks()) {
      int number = values.size() / 2 + 1;
      values.add(point("Block " + number + " C1", block.c1()));
      values.add(point("Block " + number + " C2", block.c2()));
    }
    return values;
  }
}
