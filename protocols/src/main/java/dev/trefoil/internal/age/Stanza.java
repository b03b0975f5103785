package dev.trefoil.internal.age;

import dev.trefoil.internal.field.Reveals;
import java.util.Base64;
import java.util.List;

/** One entry of a header: a type, arguments and a body, which together wrap the file key. */
public final class Stanza {
  /** The length of the key that every stanza of a file wraps. */
  public static final int FILE_KEY_BYTES = 16;

  static final int LINE_CHARACTERS = 64;

  /** The file key and an AEAD tag. */
  private static final int WRAPPED_BYTES = FILE_KEY_BYTES + 16;

  /** Kept whole: a hostile header would take many times its size as separate words. */
  private final String words;

  private final byte[] body;

  /** The words are the type and the arguments, with single spaces between them. */
  public Stanza(String words, byte[] body) {
    this.words = words;
    this.body = body;
  }

  /** Returns the first word. */
  public String type() {
    int space = words.indexOf(' ');
    return space < 0 ? words : words.substring(0, space);
  }

  /** Returns the words after the type, of which there must be exactly so many. */
  public List<String> arguments(int count) throws MalformedException {
    List<String> all = List.of(words.split(" ", count + 2));
    if (all.size() != count + 1) {
      throw malformed("the wrong number of arguments");
    }
    return all.subList(1, all.size());
  }

  /** Decodes an argument that must hold exactly so many bytes. */
  public byte[] bytes(String argument, int length) throws MalformedException {
    byte[] bytes = decode(argument);
    if (bytes.length != length) {
      throw malformed("an argument of the wrong length");
    }
    return bytes;
  }

  /** Returns the body, which must be as long as an encrypted file key. */
  public byte[] wrappedKey() throws MalformedException {
    if (body.length != WRAPPED_BYTES) {
      throw malformed("a body of the wrong length");
    }
    return body.clone();
  }

  /** Reports a fault in a stanza whose type the caller knows, and so is safe to show. */
  public MalformedException malformed(String fault) {
    return MalformedException.damaged("its " + type() + " stanza has " + fault);
  }

  void appendTo(StringBuilder header) {
    header.append("-> ").append(words).append('\n');
    String text = encode(body);
    for (int at = 0; at <= text.length(); at += LINE_CHARACTERS) {
      header.append(text, at, Math.min(at + LINE_CHARACTERS, text.length())).append('\n');
    }
  }

  /** Returns Base64 without padding. */
  @Reveals("Part of a header, which is public.")
  public static String encode(byte[] bytes) {
    return Base64.getEncoder().withoutPadding().encodeToString(bytes);
  }

  /** Accepts only the one text that {@link #encode} gives for the bytes. */
  @Reveals("Part of a header, which is public.")
  public static byte[] decode(String text) throws MalformedException {
    byte[] bytes;
    try {
      bytes = Base64.getDecoder().decode(text);
    } catch (IllegalArgumentException e) {
      throw MalformedException.damaged("its header has something else where Base64 belongs");
    }
    if (!encode(bytes).equals(text)) {
      throw MalformedException.damaged("its header has Base64 that is not canonical");
    }
    return bytes;
  }
}
