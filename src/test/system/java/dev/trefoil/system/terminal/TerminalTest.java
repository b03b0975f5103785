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
import java.util.List;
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

  private static void type(Process session, String prompt, String answer) throws IOException {
    StringBuilder screen = new StringBuilder();
    while (!screen.toString().endsWith(prompt)) {
      int shown = session.getInputStream().read();
      assertThat(shown).as("the prompt, after %s", screen).isNotNegative();
      screen.append((char) shown);
    }
    session.outputWriter(UTF_8).append(answer).append('\n').flush();
  }

  private static String rest(Process session, int exit) throws Exception {
    String screen = new String(session.getInputStream().readAllBytes(), UTF_8);
    assertThat(session.waitFor()).as(screen).isEqualTo(exit);
    return screen;
  }

  @Test
  void withoutALocaleNothingMangledIsUsed() throws Exception {
    Process typing = atATerminal("export LC_ALL=C; trefoil keygen --ask-password -o key.pem");
    type(typing, "New password for the new key: ", "пароль\nпароль");
    assertThat(rest(typing, 2)).contains("the password has characters", "LC_ALL=C.UTF-8");

    String start = "export LC_ALL=C; u=$(printf 'Gr\\303\\274n'); ";
    assertThat(rest(atATerminal(start + "trefoil send --home h --text $u"), 2))
        .contains("argument 5 has characters", "LC_ALL=C.UTF-8");
    String inside = "mkdir $u; cd $u; trefoil keygen -o key.pem; e=$?; cd ..; rmdir $u; exit $e";
    assertThat(rest(atATerminal(start + inside), 2)).contains("the current folder", "LC_ALL");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aKeyThatWasSavedWithoutALocaleOpensAsTheRefusalSays() throws Exception {
    Needs.program("perl");
    KeyWriter.write(folder.resolve("key.pem"), key, "\uFFFD".repeat(12).toCharArray());
    Files.writeString(folder.resolve("FILE"), "пароль\n");
    String open = "trefoil pubkey --password-file FILE -o key.pub key.pem";
    String refusal = rest(atATerminal(open), 2);
    String repair = refusal.substring(refusal.indexOf("perl "), refusal.indexOf(", and give"));
    rest(atATerminal(repair + " && " + open), 0);
    assertThat(folder.resolve("key.pub")).hasContent(KeyWriter.toPem(key.publicKey()));
  }

  @Test
  void aPasswordIsAskedForUnseenWhileTheOutputGoesToAFile() throws Exception {
    KeyWriter.write(folder.resolve("key.pem"), key, PASSWORD);
    Process session = atATerminal("trefoil pubkey key.pem > key.pub && stty -a");
    type(session, "Password for key.pem: ", new String(PASSWORD));

    assertThat(new String(session.getInputStream().readAllBytes(), UTF_8))
        .doesNotContain(new String(PASSWORD))
        .contains(" echo ");
    assertThat(session.waitFor()).isZero();
    assertThat(folder.resolve("key.pub")).hasContent(KeyWriter.toPem(key.publicKey()));
  }

  /** age takes a passphrase only from a terminal. */
  @Test
  void aPassphraseGoesBothWaysWithAge() throws Exception {
    Needs.program("age");
    String words = "grüne Tür";
    Files.writeString(folder.resolve("plain"), "the plan");
    Process session =
        atATerminal(
            "export LC_ALL=C.UTF-8; trefoil encrypt -p -a -o ours plain && age -d -o first ours"
                + " && age -p -o theirs first && trefoil decrypt -o second < theirs");
    for (String prompt :
        List.of(
            "New password for the sealed file: ",
            "Repeat the password for the sealed file: ",
            "Enter passphrase: ",
            "secure one): ",
            "Confirm passphrase: ",
            "Password for standard input: ")) {
      type(session, prompt, words);
    }
    rest(session, 0);
    assertThat(folder.resolve("second")).hasContent("the plan");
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
