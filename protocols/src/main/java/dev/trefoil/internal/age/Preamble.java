package dev.trefoil.internal.age;

import java.io.IOException;
import java.io.InputStream;

/** Tells a binary file from an armoured one, and says what is wrong with anything else. */
public final class Preamble {
  private static final int BINARY_BUFFER_BYTES = 512;
  private static final int TEXT_BUFFER_BYTES = 8192;
  private static final String UTF8_MARK = "\u00ef\u00bb\u00bf";
  private static final String UTF16_LITTLE_MARK = "\u00ff\u00fe";
  private static final String UTF16_BIG_MARK = "\u00fe\u00ff";

  private Preamble() {}

  /** Returns the binary file, from its first byte. */
  public static LookAheadStream open(InputStream in) throws IOException {
    LookAheadStream source = new LookAheadStream(in, BINARY_BUFFER_BYTES);
    if (source.startsWith(Header.FORMAT)) {
      return source;
    }
    if (source.peek(0) < 0) {
      throw new MalformedException("this is not a sealed file: it is empty");
    }
    LookAheadStream text = asText(new LookAheadStream(source.rest(), TEXT_BUFFER_BYTES));
    if (ArmourReader.skipBlanks(text) && text.startsWith(Armour.BEGIN)) {
      return new LookAheadStream(new ArmourReader(text), BINARY_BUFFER_BYTES);
    }
    throw new MalformedException(diagnose(text));
  }

  /** Armour is text, so an editor or a shell may have given it a byte-order mark or UTF-16. */
  private static LookAheadStream asText(LookAheadStream bytes) throws IOException {
    if (bytes.skip(UTF8_MARK)) {
      return bytes;
    }
    boolean little = bytes.skip(UTF16_LITTLE_MARK) || (bytes.peek(0) > 0 && bytes.peek(1) == 0);
    boolean big = !little && (bytes.skip(UTF16_BIG_MARK) || bytes.peek(0) == 0);
    if (!little && !big) {
      return bytes;
    }
    InputStream narrowed =
        new InputStream() {
          @Override
          public int read() throws IOException {
            int first = bytes.read();
            int second = bytes.read();
            boolean latin = second >= 0 && (little ? second : first) == 0;
            return first < 0 ? -1 : !latin ? '?' : little ? first : second;
          }

          /** The inherited method would swallow a failure after the first byte. */
          @Override
          public int read(byte[] into, int offset, int length) throws IOException {
            int count = 0;
            for (int next; count < length && (next = read()) >= 0; count++) {
              into[offset + count] = (byte) next;
            }
            return count == 0 && length > 0 ? -1 : count;
          }
        };
    return new LookAheadStream(narrowed, TEXT_BUFFER_BYTES);
  }

  private static String diagnose(LookAheadStream text) throws IOException {
    if (text.startsWith(Header.FORMAT)) {
      return Header.CONVERTED;
    }
    StringBuilder start = new StringBuilder();
    for (int next; start.length() < TEXT_BUFFER_BYTES && (next = text.read()) >= 0; ) {
      start.append((char) next);
    }
    if (start.indexOf(Armour.BEGIN) >= 0) {
      return "there is other text before the armour; keep only the lines from "
          + (Armour.BEGIN + " to " + Armour.END);
    }
    return "this is not a sealed file, or its start is damaged: it should begin with "
        + (Header.VERSION_LINE + " or " + Armour.BEGIN);
  }
}
