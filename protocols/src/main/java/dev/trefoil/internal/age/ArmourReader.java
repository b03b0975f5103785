package dev.trefoil.internal.age;

import static dev.trefoil.internal.age.Armour.LINE_BYTES;
import static dev.trefoil.internal.age.Armour.LINE_CHARACTERS;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Base64;

/**
 * Reads what {@link Armour} writes. As the format demands, the only freedoms are CRLF and blank
 * space before and after. The stream ends only once the last line and the rest have been checked.
 */
final class ArmourReader extends InputStream {
  private static final int MAX_BLANKS = 1 << 16;

  private final LookAheadStream text;
  private final byte[] line = new byte[LINE_CHARACTERS];
  private final byte[] decoded = new byte[LINE_BYTES];
  private int position;
  private int limit = -1;
  private long lineNumber = 1;
  private boolean ended;

  /** The text must start with {@link Armour#BEGIN}. */
  ArmourReader(LookAheadStream text) throws IOException {
    this.text = text;
    if (!text.skip(Armour.BEGIN + "\n") && !text.skip(Armour.BEGIN + "\r\n")) {
      throw altered("does not end after its five dashes");
    }
  }

  /** Passes over blank space, and returns false if there is unreasonably much. */
  static boolean skipBlanks(LookAheadStream text) throws IOException {
    for (int count = 0; count <= MAX_BLANKS; count++) {
      if (" \t\r\n".indexOf(text.peek(0)) < 0) {
        return true;
      }
      text.read();
    }
    return false;
  }

  @Override
  public int read() throws IOException {
    return hasMore() ? decoded[position++] & 0xff : -1;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    int done = 0;
    while (done < length && hasMore()) {
      int count = Math.min(length - done, limit - position);
      System.arraycopy(decoded, position, into, offset + done, count);
      position += count;
      done += count;
    }
    return done == 0 && length > 0 ? -1 : done;
  }

  private boolean hasMore() throws IOException {
    if (position < limit || ended) {
      return !ended;
    }
    if (text.skip(Armour.END)) {
      if (!skipBlanks(text) || text.peek(0) >= 0) {
        throw new MalformedException(
            "there is other text after the armour; keep only the lines up to " + Armour.END);
      }
      ended = true;
      return false;
    }
    if (limit >= 0 && limit < LINE_BYTES && text.peek(Armour.END.length()) >= 0) {
      throw altered("is short, but is not followed by " + Armour.END);
    }
    lineNumber++;
    limit = decode(readLine());
    position = 0;
    return true;
  }

  private int readLine() throws IOException {
    for (int length = 0; ; length++) {
      int next = text.read();
      if (next == '\n' || (next == '\r' && text.skip("\n"))) {
        return length;
      }
      if (next < 0) {
        throw MalformedException.damaged("its armour is cut short of the line " + Armour.END);
      }
      if (length == LINE_CHARACTERS) {
        throw altered("is longer than 64 characters");
      }
      line[length] = (byte) next;
    }
  }

  private int decode(int length) throws MalformedException {
    if (length == 0) {
      throw altered("is empty");
    }
    byte[] characters = length == LINE_CHARACTERS ? line : Arrays.copyOf(line, length);
    try {
      int count = Base64.getDecoder().decode(characters, decoded);
      if (count == LINE_BYTES
          || Arrays.equals(characters, Base64.getEncoder().encode(Arrays.copyOf(decoded, count)))) {
        return count;
      }
    } catch (IllegalArgumentException e) {
      throw altered("is not Base64");
    }
    throw altered("is not canonical Base64");
  }

  private MalformedException altered(String how) {
    return new MalformedException(
        ("the sealed file is damaged: line " + lineNumber + " of its armour " + how)
            + "; copy it again exactly, without indenting or rewrapping it");
  }
}
