package dev.trefoil.lab.workbench;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import dev.trefoil.engine.Engine;
import dev.trefoil.study.ElGamalCiphertext;
import dev.trefoil.study.Study;
import dev.trefoil.study.StudyKey;
import dev.trefoil.support.Meter;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Table;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * One text encrypted to one throwaway key in three ways: by the paper's table under one mask, by
 * that table under a fresh mask for each character, and by our blocks with a fresh mask for each.
 *
 * @param key the recipient's
 * @param k the number behind the one mask, kQ
 * @param blocks the masked point of each of our blocks; none if the field is too small for them
 * @param readings what the paper's ciphertext gives away without the key
 */
public record ThreeCiphertexts(
    StudyKey key, BigInteger k, List<Letter> letters, List<Point> blocks, List<String> readings) {
  /** The longest text, in characters. */
  public static final int MAX_LENGTH = 2000;

  /** A character's point in the table, and that point under the one mask and under a fresh one. */
  public record Masked(int entry, Point plain, Point oneMask, Point freshMask) {}

  /**
   * One character of the text.
   *
   * @param masked empty if the table has no such character
   * @param block which of our blocks holds its first byte
   */
  public record Letter(int codePoint, Optional<Masked> masked, int block) {
    /** Returns the character, or a visible sign for one that leaves no mark. */
    public String symbol() {
      if (Character.isSpaceChar(codePoint)) {
        return "␣";
      }
      int type = Character.getType(codePoint);
      boolean hidden =
          type == Character.CONTROL || type == Character.FORMAT || type == Character.SURROGATE;
      return hidden ? "\uFFFD" : Character.toString(codePoint);
    }
  }

  /**
   * Makes a key and encrypts a text to it.
   *
   * @throws IllegalArgumentException if the text is empty or longer than {@link #MAX_LENGTH}
   */
  public static ThreeCiphertexts of(EllipticCurve curve, String text, Meter progress) {
    int[] codes = text.codePoints().toArray();
    if (codes.length == 0 || codes.length > MAX_LENGTH) {
      throw new IllegalArgumentException("Type a text of 1 to 2,000 characters.");
    }
    Study study = new Study(Engine.tuned(), curve);
    CharacterTable table = new CharacterTable(curve);
    StudyKey key = study.generateKey();
    Point recipient = key.publicPoint();
    Supplier<Point> masks = () -> Engine.tuned().multiply(recipient, study.generateKey().secret());
    BigInteger k = study.generateKey().secret();
    Point mask = Engine.tuned().multiply(recipient, k);
    List<Letter> letters = new ArrayList<>();
    int offset = 0;
    for (int code : codes) {
      progress.report("Encrypting", letters.size(), codes.length);
      Optional<Masked> masked =
          table
              .point(code)
              .map(
                  m ->
                      new Masked(
                          table.entry(code), m, curve.add(m, mask), curve.add(m, masks.get())));
      letters.add(new Letter(code, masked, offset / Math.max(1, study.blockBytes())));
      offset += Character.toString(code).getBytes(StandardCharsets.UTF_8).length;
    }
    List<Point> blocks =
        study.blockBytes() == 0
            ? List.of()
            : study.encrypt(recipient, text.getBytes(StandardCharsets.UTF_8)).blocks().stream()
                .map(ElGamalCiphertext.Block::c2)
                .toList();
    return new ThreeCiphertexts(
        key, k, List.copyOf(letters), blocks, table.readings(points(letters, Masked::oneMask)));
  }

  private static List<Point> points(List<Letter> letters, Function<Masked, Point> which) {
    return letters.stream().flatMap(letter -> letter.masked().stream()).map(which).toList();
  }

  public EllipticCurve curve() {
    return key.publicPoint().curve();
  }

  /** Tells the key and the one mask, so that the paper's row can be checked by hand. */
  public String secrets() {
    Point mask = curve().multiply(key.publicPoint(), k);
    return "d = %s, Q = dG = %s; k = %s, the one mask kQ = %s"
        .formatted(
            Abbreviations.number(key.secret()),
            Abbreviations.point(key.publicPoint()),
            Abbreviations.number(k),
            Abbreviations.point(mask));
  }

  /** Returns a row for each character, with its points in full. */
  public Table data() {
    Table table =
        new Table(
            7,
            "character",
            "code",
            "entry",
            "point",
            "under one mask",
            "under a fresh mask",
            "our block");
    for (Letter letter : letters) {
      Function<Function<Masked, Object>, Object> cell =
          part -> letter.masked().map(part).orElse("");
      table.row(
          letter.symbol(),
          letter.codePoint(),
          cell.apply(Masked::entry),
          cell.apply(Masked::plain),
          cell.apply(Masked::oneMask),
          cell.apply(Masked::freshMask),
          blocks.isEmpty() ? "" : blocks.get(letter.block()));
    }
    return table;
  }

  /** Returns the paper's ciphertext. */
  public List<Point> underOneMask() {
    return points(letters, Masked::oneMask);
  }

  /** Returns the ciphertext with a fresh mask for each character. */
  public List<Point> underFreshMasks() {
    return points(letters, Masked::freshMask);
  }

  /** Counts a ciphertext's points, and those that repeat an earlier one. */
  public static String repeats(List<Point> ciphertext) {
    long repeats = ciphertext.size() - ciphertext.stream().distinct().count();
    return Figures.count(ciphertext.size(), "point") + ", " + Figures.count(repeats, "repeat");
  }

  /** Tells how much of the text the paper's table had to leave out, if any. */
  public String omissions() {
    long lost = letters.stream().filter(letter -> letter.masked().isEmpty()).count();
    return lost == 0 ? "" : "; " + Figures.count(lost, "character") + " not in its table";
  }

  /** Tells what anyone can read from the paper's ciphertext. */
  public String leak() {
    return switch (readings.size()) {
      case 0 -> "Nothing was encrypted.";
      case 1 -> readings.get(0);
      default ->
          "One of "
              + readings.size()
              + " texts. "
              + (underOneMask().stream().distinct().count() > 2
                  ? "On so small a curve, wrong masks too stay inside the table."
                  : "Three different characters usually settle it.");
    };
  }
}
