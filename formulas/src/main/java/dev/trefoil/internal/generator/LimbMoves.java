package dev.trefoil.internal.generator;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Writes the methods that move limbs without computing on them: conversions and selections. */
final class LimbMoves {
  /** The width of {@code dev.trefoil.internal.field.Words}. */
  static final int WORD = 30;

  private final int limbs;
  private final int width;
  private final int words;

  LimbMoves(LimbLayout layout) {
    limbs = layout.limbs();
    width = layout.width();
    words = layout.p().bitLength() / WORD + 1;
  }

  void addConversions(JavaClass type) {
    type.method("public void unpack(long[] r, long[] words)", unpack());
    type.method("public long pack(long[] words, long[] a)", pack());
  }

  void addNegation(JavaClass type) {
    type.method("public void negateIf(long[] r, long mask)", negateIf());
  }

  /** For tables whose entries are x and y. */
  void addLookUp(JavaClass type) {
    type.method(
        "public void lookUp(long[] r, long[] table, int offset, int count, int index)",
        lookUp(2 * limbs));
  }

  private String unpack() {
    Code code = new Code();
    for (int i = 0; i < limbs; i++) {
      code.line("r[" + i + "] = " + slice("words[%d]", WORD, words, i * width, width) + ";");
    }
    return code.toString();
  }

  private String pack() {
    Code code = new Code();
    code.line("long carry = 0;");
    for (int i = 0; i < limbs - 1; i++) {
      code.line("carry += a[" + i + "];");
      code.line("long v" + i + " = carry & " + Code.mask(width) + ";");
      code.line("carry >>= " + width + ";");
    }
    code.line("long v" + (limbs - 1) + " = carry + a[" + (limbs - 1) + "];");
    for (int i = 0; i < words; i++) {
      code.line("words[" + i + "] = " + slice("v%d", width, limbs, i * WORD, WORD) + ";");
    }
    code.line("return v" + (limbs - 1) + " >> 63;");
    return code.toString();
  }

  /** Returns {@code count} bits from {@code start} on, of a number whose top piece is signed. */
  private static String slice(String piece, int pieceBits, int pieces, int start, int count) {
    List<String> parts = new ArrayList<>();
    for (int i = Math.min(start / pieceBits, pieces - 1); i < pieces; i++) {
      int shift = i * pieceBits - start;
      if (shift < count) {
        parts.add(
            piece.formatted(i) + (shift > 0 ? " << " + shift : " >> " + Math.min(-shift, 63)));
      }
    }
    return "(" + String.join(" | ", parts) + ") & " + Code.mask(count);
  }

  private String negateIf() {
    Code code = new Code();
    for (int i = 0; i < limbs; i++) {
      code.line("r[" + i + "] = (r[" + i + "] ^ mask) - mask;");
    }
    return code.toString();
  }

  private String lookUp(int stride) {
    Code code = new Code();
    code.line("int end = offset + " + stride + " * count;");
    code.line("int wanted = offset + " + stride + " * index;");
    IntStream.range(0, limbs).forEach(j -> code.line("long v" + j + " = 0;"));
    code.line("for (int at = offset; at < end; at += " + stride + ") {");
    code.line("  long mask = ((at ^ wanted) - 1L) >> 63;");
    IntStream.range(0, limbs)
        .forEach(j -> code.line("  v" + j + " |= table[at + " + j + "] & mask;"));
    code.line("}");
    IntStream.range(0, limbs).forEach(j -> code.line("r[" + j + "] = v" + j + ";"));
    return code.toString();
  }
}
