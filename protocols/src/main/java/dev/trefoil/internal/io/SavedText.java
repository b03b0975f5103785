package dev.trefoil.internal.io;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;

/** Decodes text in the encodings that editors and shells save it in. */
public final class SavedText {
  private SavedText() {}

  /** Reads UTF-8, UTF-16 or else Windows-1252, and drops a byte-order mark. */
  public static String decode(byte[] bytes) {
    String text = withMark(bytes);
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  /** Even without a mark, UTF-16 shows in the zero bytes of its ASCII characters. */
  private static String withMark(byte[] bytes) {
    int lean = 0;
    for (int i = 0; i < bytes.length; i++) {
      lean += bytes[i] != 0 ? 0 : i % 2 == 0 ? 1 : -1;
    }
    int mark = bytes.length < 2 ? 0 : (bytes[0] & 0xff) << 8 | (bytes[1] & 0xff);
    if (mark == 0xfeff || mark == 0xfffe) {
      return new String(bytes, UTF_16);
    }
    if (Math.abs(lean) > bytes.length / 8) {
      return new String(bytes, lean > 0 ? UTF_16BE : UTF_16LE);
    }
    try {
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException notUtf8) {
      return new String(bytes, Charset.forName("windows-1252"));
    }
  }
}
