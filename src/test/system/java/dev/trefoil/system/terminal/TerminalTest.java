package dev.trefoil.system.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.cli.Main;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.keyfile.KeyWriter;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.testkit.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The command on a pseudo-terminal, with one of its streams redirected. */
@Timeout(180)
class TerminalTest {
  private static final char[] PASSWORD = "pass word".toCharArray();

  @TempDir Path folder;
  private final EcSecretKey key = EcSecretKey.generate(EllipticCurve.named("P-256"));

  /**
   * Runs a line of shell, in which {@code trefoil} is the command. What it shows is the process's
   * output.
   */
  private Process atATerminal(String line) throws IOException {
    Needs.require(OS.LINUX.isCurrentOs(), "Linux's script command");
    ProcessBuilder script =
        new ProcessBuilder(
            Needs.program("script").toString(),
            "-qec",
            "trefoil() { \"$JAVA\" -XX:TieredStopAtLevel=1 "
                + Main.class.getName()
                + " \"$@\"; }; "
                + line,
            "/dev/null");
    script
        .environment()
        .putAll(
            Map.of(
                "SHELL",
                "/bin/sh",
                "CLASSPATH",
                System.getProperty("java.class.path"),
                "JAVA",
                Path.of(System.getProperty("java.home"), "bin", "java").toString()));
    return script.directory(folder.toFile()).redirectErrorStream(true).start();
  }

  @Test
  void aPasswordIsAskedForUnseenWhileTheOutputGoesToAFile() throws Exception {
    KeyWriter.write(folder.resolve("key.pem"), key, PASSWORD);
    Process session = atATerminal("trefoil pubkey key.pem > key.pub && stty -a");
    StringBuilder screen = new StringBuilder();
    while (!screen.toString().endsWith("Password for key.pem: ")) {
      int shown = session.getInputStream().read();
      assertThat(shown).as("the prompt, after %s", screen).isNotNegative();
      screen.append((char) shown);
    }
    session.outputWriter().append(new String(PASSWORD)).append('\n').flush();

    assertThat(new String(session.getInputStream().readAllBytes(), UTF_8))
        .doesNotContain(new String(PASSWORD))
        .contains(" echo ");
    assertThat(session.waitFor()).isZero();
    assertThat(folder.resolve("key.pub")).hasContent(KeyWriter.toPem(key.publicKey()));
  }

  @Test
  void binaryOutputStaysOffTheScreenWhileTheInputIsAPipe() throws Exception {
    Files.writeString(folder.resolve("key.pub"), KeyWriter.toPem(key.publicKey()));
    Process session = atATerminal("echo hello | trefoil encrypt -r key.pub");

    assertThat(new String(session.getInputStream().readAllBytes(), UTF_8))
        .contains("may be binary")
        .doesNotContain("age-encryption");
    assertThat(session.waitFor()).isEqualTo(2);
  }
}
