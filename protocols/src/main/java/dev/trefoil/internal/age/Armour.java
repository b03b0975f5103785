package dev.trefoil.internal.age;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Base64;

/** Writes a file as strict PEM (RFC 7468). Its last line appears only at {@link #finish}. */
public final class Armour extends OutputStream {
  static final String BEGIN = "-----BEGIN AGE ENCRYPTED FILE-----";
  static final String END = "-----END AGE ENCRYPTED FILE-----";
  static final int LINE_CHARACTERS = 64;
  static final int LINE_BYTES = 48;

  private static final int BATCH_LINES = 256;
  private static final Base64.Encoder LINES =
      Base64.getMimeEncoder(LINE_CHARACTERS, new byte[] {'\n'});

  private final OutputStream out;
  private final byte[] batch = new byte[BATCH_LINES * LINE_BYTES];
  private final byte[] text = new byte[BATCH_LINES * (LINE_CHARACTERS + 1)];
  private int filled;

  /** Writes the first line. */
  public Armour(OutputStream out) throws IOException {
    this.out = out;
    out.write((BEGIN + "\n").getBytes(US_ASCII));
  }

  @Override
  public void write(int value) throws IOException {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    for (int done = 0; done < length; ) {
      int count = Math.min(length - done, batch.length - filled);
      System.arraycopy(bytes, offset + done, batch, filled, count);
      done += count;
      filled += count;
      if (filled == batch.length) {
        writeLines(batch);
      }
    }
  }

  /** Writes what is left and the last line. */
  public void finish() throws IOException {
    if (filled > 0) {
      writeLines(Arrays.copyOf(batch, filled));
    }
    out.write((END + "\n").getBytes(US_ASCII));
  }

  private void writeLines(byte[] bytes) throws IOException {
    int length = LINES.encode(bytes, text);
    text[length] = '\n';
    out.write(text, 0, length + 1);
    filled = 0;
  }
}
