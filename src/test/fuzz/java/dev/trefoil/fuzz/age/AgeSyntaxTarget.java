package dev.trefoil.fuzz.age;

import static dev.trefoil.fuzz.harness.Target.require;
import static dev.trefoil.fuzz.harness.Target.requireEqual;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.trefoil.fuzz.harness.Target;
import dev.trefoil.internal.age.Armour;
import dev.trefoil.internal.age.Header;
import dev.trefoil.internal.age.LookAheadStream;
import dev.trefoil.internal.age.MalformedException;
import dev.trefoil.internal.age.Preamble;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** The armour and the header, without keys. The MAC relies on a header having one spelling. */
public final class AgeSyntaxTarget implements Target {
  @Override
  public List<byte[]> seeds() {
    return new AgeSamples().files();
  }

  @Override
  public boolean accepts(byte[] input) throws Exception {
    Optional<byte[]> binary = Target.attempt(MalformedException.class, () -> unarmoured(input));
    if (binary.isPresent() && input[0] == '-' && input[1] == '-') {
      requireEqual(
          armoured(binary.get()).strip(),
          new String(input, ISO_8859_1).replace("\r\n", "\n").strip(),
          "armour is written as it was read");
    }
    Optional<Header> header =
        Target.attempt(MalformedException.class, () -> Header.read(open(input), 1 << 20));
    if (header.isPresent() && binary.isPresent()) {
      String written = new String(Header.encode(header.get().stanzas(), new byte[16]), ISO_8859_1);
      require(
          new String(binary.get(), ISO_8859_1)
              .startsWith(written.substring(0, written.lastIndexOf(' '))),
          "a header is written as it was read");
    }
    return header.isPresent();
  }

  private static LookAheadStream open(byte[] input) throws IOException {
    return Preamble.open(new ByteArrayInputStream(input));
  }

  private static byte[] unarmoured(byte[] input) throws IOException {
    LookAheadStream source = open(input);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    byte[] buffer = new byte[100];
    for (int count; (count = source.read(buffer, 0, buffer.length)) >= 0; ) {
      out.write(buffer, 0, count);
    }
    return out.toByteArray();
  }

  private static String armoured(byte[] binary) throws IOException {
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    Armour armour = new Armour(text);
    armour.write(binary);
    armour.finish();
    return text.toString(ISO_8859_1);
  }
}
