package dev.trefoil.messaging.mailbox;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Bytes that can be written out, however many they are. */
interface Content {
  /** Writes them all, and leaves the stream open. */
  void writeTo(OutputStream out) throws IOException;

  /** Returns the rest of a stream. It goes in larger pieces than the JDK's own copying takes. */
  static Content of(InputStream in) {
    return out -> {
      byte[] buffer = new byte[1 << 16];
      for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
        out.write(buffer, 0, count);
      }
    };
  }
}
