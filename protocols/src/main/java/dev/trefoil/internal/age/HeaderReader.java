package dev.trefoil.internal.age;

import static dev.trefoil.internal.age.MalformedException.damaged;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The grammar of a header, strictly and within limits. */
final class HeaderReader {
  private final LookAheadStream source;
  private final int maxBytes;
  private int bytesRead;

  HeaderReader(LookAheadStream source, int maxBytes) {
    this.source = source;
    this.maxBytes = maxBytes;
  }

  Header read() throws IOException {
    readVersion();
    List<Stanza> stanzas = new ArrayList<>();
    String line = readLine();
    for (; line.startsWith("-> "); line = readLine()) {
      if (stanzas.size() == Header.MAX_STANZAS) {
        throw pastLimit(Header.MAX_STANZAS + " recipients");
      }
      if (line.endsWith(" ") || line.contains("  ")) {
        throw damaged("a stanza of its header has an empty argument");
      }
      stanzas.add(new Stanza(line.substring(3), readBody()));
    }
    if (!line.startsWith(Header.MAC_MARK + " ")) {
      throw damaged("a line of its header is neither a stanza nor the MAC");
    }
    byte[] mac = Stanza.decode(line.substring(Header.MAC_MARK.length() + 1));
    if (mac.length != Header.MAC_BYTES) {
      throw damaged("its header's MAC has the wrong length");
    }
    if (stanzas.isEmpty()) {
      throw damaged("its header names no recipient");
    }
    if (stanzas.size() > 1
        && stanzas.stream().anyMatch(each -> each.type().equals(Passphrase.TYPE))) {
      throw damaged("its header mixes a passphrase with other recipients, which age forbids");
    }
    return new Header(stanzas, mac);
  }

  private void readVersion() throws IOException {
    if (source.startsWith(Header.VERSION_LINE + "\r")) {
      throw new MalformedException(Header.CONVERTED);
    }
    String line = readLine();
    if (line.equals(Header.VERSION_LINE)) {
      return;
    }
    if (line.matches("age-encryption\\.org/v[0-9]{1,6}")) {
      throw new MalformedException(
          "the file's format is " + line + ", and only v1 can be read; try a newer program");
    }
    throw damaged("its first line is not " + Header.VERSION_LINE);
  }

  private byte[] readBody() throws IOException {
    StringBuilder text = new StringBuilder();
    String line;
    do {
      line = readLine();
      if (line.length() > Stanza.LINE_CHARACTERS) {
        throw damaged("a stanza of its header has a line of more than 64 characters");
      }
      text.append(line);
    } while (line.length() == Stanza.LINE_CHARACTERS);
    return Stanza.decode(text.toString());
  }

  private String readLine() throws IOException {
    StringBuilder line = new StringBuilder();
    while (true) {
      if (bytesRead++ == maxBytes) {
        throw pastLimit(maxBytes + " bytes");
      }
      int next = source.read();
      if (next == '\n') {
        return line.toString();
      }
      if (next < ' ' || next > '~') {
        throw damaged(next < 0 ? "it is cut short in its header" : "its header is not plain text");
      }
      line.append((char) next);
    }
  }

  private static MalformedException pastLimit(String limit) {
    return new MalformedException(
        "the sealed file's header is past the limit of "
            + (limit + "; ask for a copy with fewer recipients"));
  }
}
