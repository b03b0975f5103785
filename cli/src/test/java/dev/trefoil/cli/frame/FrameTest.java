package dev.trefoil.cli.frame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.cli.Run;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

class FrameTest {
  private final Terminal terminal =
      Terminal.of(
          InputStream.nullInputStream(),
          OutputStream.nullOutputStream(),
          OutputStream.nullOutputStream());

  @TempDir Path folder;

  @Test
  void wrongUsageExitsWithTwoAndPointsToTheHelp() {
    Run run = Run.trefoil("nonsense");
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err())
        .contains("no command 'nonsense'", "trefoil --help")
        .doesNotContain("Exception");
    assertThat(Run.trefoil("pubkey", "my", "key.pem").err())
        .contains("'key.pem' is one argument too many");
  }

  @Test
  void helpComesAsAnOptionOrAsAWord() {
    assertThat(Run.trefoil("help").out())
        .isEqualTo(Run.trefoil("--help").out())
        .contains("Usage: trefoil", "Sealed files:", "  age-keygen  Make");
    assertThat(Run.trefoil("help", "lab", "count").out()).contains("Usage: trefoil lab count");
  }

  @Test
  void anOutputAppearsOnlyWhenCommitted() throws IOException {
    Path file = folder.resolve("out");
    try (Output output = terminal.create(file, false)) {
      output.stream().write(1);
    }
    assertThat(folder).isEmptyDirectory();
    try (Output output = terminal.createSecret(file, false)) {
      output.stream().write(2);
      output.commit();
    }
    assertThat(file).hasBinaryContent(new byte[] {2});
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
    assertThat(folder.toFile().list()).containsExactly("out");
  }

  @Test
  void onlyForceReplacesAFileEvenOneThatAppearsMeanwhile() throws IOException {
    Path file = folder.resolve("out");
    try (Output output = terminal.create(file, false)) {
      Files.writeString(file, "theirs");
      assertThatThrownBy(output::commit).isInstanceOf(FileAlreadyExistsException.class);
    }
    assertThatThrownBy(() -> terminal.create(file, false))
        .isInstanceOf(FileAlreadyExistsException.class);
    assertThat(file).hasContent("theirs");
    try (Output output = terminal.create(file, true)) {
      output.stream().write('x');
      output.commit();
    }
    assertThat(file).hasContent("x");
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8,false",
    "UTF-8,true",
    "UTF-16LE,true",
    "UTF-16BE,true",
    "UTF-16LE,false",
    "windows-1252,false"
  })
  void aPasswordFileReadsTheSameHoweverItWasSaved(String charset, boolean mark) throws IOException {
    Path file = folder.resolve("password");
    Files.write(file, ((mark ? "\uFEFF" : "") + "pâss word\r\n").getBytes(charset));
    PasswordOption option =
        CommandLine.populateCommand(new PasswordOption(), "--password-file", file.toString());
    assertThat(new String(option.read(terminal, "the key"))).isEqualTo("pâss word");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--password-file", "--from-hex"})
  void notEvenForceLetsANewKeyReplaceWhatItIsMadeFrom(String option) throws IOException {
    String content = "01".repeat(32);
    Path file = Files.writeString(folder.resolve("input"), content);
    Run run = Run.trefoil("keygen", "--curve", "P-256", option, file, "--force", "-o", file);
    assertThat(run.err()).contains("also an input");
    assertThat(file).hasContent(content);
  }

  @Test
  void aFailedWriteNamesItsOutput() throws IOException {
    OutputStream closed = OutputStream.nullOutputStream();
    closed.close();
    Output output =
        Terminal.of(InputStream.nullInputStream(), closed, closed).create(Path.of("-"), false);
    assertThatThrownBy(() -> output.stream().write(1))
        .hasMessageStartingWith("cannot write to standard output: ");
  }

  @Test
  void withoutATerminalAPasswordMustComeFromAFile() {
    assertThatThrownBy(() -> new PasswordOption().read(terminal, "key.pem"))
        .hasMessageContaining("--password-file");
  }

  @Test
  void escapesCannotReachTheTerminalButArabicAndEmojiDo() {
    assertThat(SafeText.line("a\033[2J\n" + (char) 0x202e + "b"))
        .isEqualTo("a\\u001b[2J\\n\\u202eb");
    assertThat(SafeText.block("مرحبا\r\n👩‍🔬\r")).isEqualTo("مرحبا\n👩‍🔬\\u000d");
  }
}
