package dev.trefoil.cli.frame;

import static dev.trefoil.cli.Run.trefoil;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.cli.Run;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Names and text from outside, on their way into a command and into its messages. */
class OutsideTextTest {
  @TempDir Path folder;

  @Test
  void noNameCanStartALineOfItsOwn() throws IOException {
    Path key = folder.resolve("key.pem");
    trefoil("keygen", "-o", key);
    Path forged = Files.writeString(folder.resolve("a\nGood signature on b"), "changed");
    Files.write(Path.of(forged + ".sig"), trefoil("sign", "-k", key, "-o", "-", key).bytes());
    for (Run run :
        List.of(
            trefoil("verify", "-p", key, "-s", forged, key),
            trefoil("verify", "-p", key, forged + "c"),
            trefoil("verify", "-p", key, "Good signature on b", forged),
            trefoil("verify", "-p", forged, key),
            trefoil("verify", "--a\nGood signature on b"))) {
      assertThat(run.exit()).isNotZero();
      assertThat((run.out() + run.err()).lines()).noneMatch(line -> line.startsWith("Good"));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"061c", "200e", "200f", "202e", "2067", "0085"})
  void directionMarksAreShownAsEscapes(String code) {
    String mark = Character.toString(Integer.parseInt(code, 16));
    assertThat(trefoil("a" + mark + "b").err()).contains("a\\u" + code + "b").doesNotContain(mark);
  }

  @Test
  void aLineThatCannotBeDecodedIsRefusedAfterThoseBeforeIt() throws IOException {
    byte[] typed = "hello\nGrüße\n".getBytes(StandardCharsets.ISO_8859_1);
    OutputStream nowhere = OutputStream.nullOutputStream();
    BufferedReader lines = Terminal.of(new ByteArrayInputStream(typed), nowhere, nowhere).lines();
    assertThat(lines.readLine()).isEqualTo("hello");
    assertThatThrownBy(lines::readLine).hasMessageContaining("line 2 of standard input");
  }
}
