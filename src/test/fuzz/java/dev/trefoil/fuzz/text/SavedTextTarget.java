package dev.trefoil.fuzz.text;

import static dev.trefoil.fuzz.harness.Target.requireEqual;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.fuzz.harness.Target;
import dev.trefoil.internal.io.SavedText;
import java.util.List;

/** Any bytes give some text, and plain UTF-8 gives itself. */
public final class SavedTextTarget implements Target {
  @Override
  public List<byte[]> seeds() {
    return List.of("Grüße".getBytes(UTF_8), "Grüße".getBytes(UTF_16), "Grüße".getBytes(ISO_8859_1));
  }

  @Override
  public boolean accepts(byte[] input) {
    String text = SavedText.decode(input);
    String utf8 = new String(input, UTF_8);
    if (utf8.chars().noneMatch(c -> c == 0 || c == 0xfeff || c == 0xfffd)) {
      requireEqual(text, utf8, "UTF-8 is read as it is");
    }
    return true;
  }
}
