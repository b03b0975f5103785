package dev.trefoil.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.cli.frame.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Results that were not written are no success, but a reader that has had enough is no fault. */
class FailedOutputTest {
  @ParameterizedTest
  @ValueSource(strings = {"multiply --curve toy103 2", "keygen -o -"})
  void aClosedPipeIsSilentAndAFullDiskIsNot(String command) {
    assertThat(errorsWhenWritingFails("Broken pipe", command)).isEmpty();
    assertThat(errorsWhenWritingFails("No space left on device", command)).startsWith("trefoil: ");
  }

  private static String errorsWhenWritingFails(String reason, String command) {
    OutputStream failing =
        new OutputStream() {
          @Override
          public void write(int value) throws IOException {
            throw new IOException(reason);
          }
        };
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    Terminal terminal = Terminal.of(InputStream.nullInputStream(), failing, errors);
    assertThat(Main.run(terminal, command.split(" ", -1))).isEqualTo(2);
    return errors.toString();
  }
}
