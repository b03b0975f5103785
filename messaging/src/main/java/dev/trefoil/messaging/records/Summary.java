package dev.trefoil.messaging.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;

/**
 * What both the sender and the receiver sign about a message.
 *
 * @param id 32 hexadecimal digits that the sender chose at random
 * @param name a label that the sender chose, never a path; empty for text
 * @param size of the content, in bytes
 * @param sha256 of the content, in hexadecimal
 */
public record Summary(String id, MessageType type, String name, long size, String sha256) {
  /** The length of an id in bytes. */
  public static final int ID_BYTES = 16;

  /** The most UTF-8 bytes in a name. */
  public static final int MAX_NAME_BYTES = 1024;

  /** The most UTF-8 bytes in a text message. More goes as a file. */
  public static final int MAX_TEXT_BYTES = 1 << 20;

  /** Returns an id for a new message. */
  public static String newId() {
    return Randoms.hex(ID_BYTES);
  }

  /** Describes a new message. */
  public static Summary ofNew(MessageType type, String name, long size, byte[] sha256) {
    return new Summary(newId(), type, name, size, HexFormat.of().formatHex(sha256));
  }

  /** Reads what {@link #write} wrote. */
  public static Summary read(RecordReader in) throws FormatException {
    Summary summary =
        new Summary(
            in.hex(ID_BYTES), in.choice(MessageType.values()), in.text(), in.number(), in.hex(32));
    if (summary.name.getBytes(UTF_8).length > MAX_NAME_BYTES) {
      throw new FormatException("its name is longer than " + MAX_NAME_BYTES + " bytes");
    }
    if (summary.type.isText() && summary.size > MAX_TEXT_BYTES) {
      throw new FormatException("its text is longer than " + MAX_TEXT_BYTES + " bytes");
    }
    return summary;
  }

  /** Adds the five fields to a record. */
  public void write(RecordWriter out) {
    out.hex(id).text(type.toString()).text(name).number(size).hex(sha256);
  }

  /** Returns the first digits of the id, which lists show and commands accept. */
  public String briefId() {
    return brief(id);
  }

  /** Like {@link #briefId}, for an id alone. */
  public static String brief(String id) {
    return id.substring(0, 12);
  }

  /** Returns what a list shows: a file's name, or the given start of a text. */
  public String title(String preview) {
    return type.isText() ? preview : name;
  }

  /** Returns whether content of this size and hash is the message's. */
  public boolean describes(long contentSize, byte[] contentSha256) {
    return size == contentSize && sha256.equals(HexFormat.of().formatHex(contentSha256));
  }
}
