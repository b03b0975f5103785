package dev.trefoil.cli.keys;

import dev.trefoil.cli.frame.CommandFailure;
import dev.trefoil.cli.frame.Exit;
import dev.trefoil.sealed.AgeKeyFile;
import dev.trefoil.sealed.AgeRecipient;
import dev.trefoil.sealed.Sealer;
import dev.trefoil.support.LocaleFaults;
import dev.trefoil.support.SealedFiles;
import dev.trefoil.support.UserKeys;
import dev.trefoil.support.UserKeys.Whose;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.security.InvalidKeyException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code trefoil encrypt}. */
@Command(
    name = "encrypt",
    description = "Encrypt a file to public keys or with a passphrase, in the age format.",
    footer = {
      "%nExamples:",
      "  trefoil encrypt -r bob.pub -o report.pdf.age report.pdf",
      "  trefoil encrypt -r age1... -r team.txt --armor note.txt",
      "  trefoil encrypt --passphrase -o report.pdf.age report.pdf",
      "  tar cz photos | trefoil encrypt -r key.pem > photos.tgz.age"
    })
public final class EncryptCommand extends SealedCommand {
  /** The start of an argument that is a key itself, unless a file has that name. */
  private static final Pattern KEY_TEXT =
      Pattern.compile("(?i)\\s*(age1[^./\\\\]*$|public key:|(ssh|ecdsa-sha2)-\\w+ )");

  @Option(
      names = {"-r", "--recipient", "-R", "--recipients-file"},
      paramLabel = "RECIPIENT",
      description =
          "An age1... or ssh-ed25519 recipient, a key file or certificate, or a file that lists recipients."
              + " Repeat it for more; add your own key if you want to read the result.")
  private List<String> arguments = new ArrayList<>();

  @Option(
      names = {"-p", "--passphrase"},
      description =
          "Use a passphrase instead of keys, typed at the terminal or from --password-file.")
  private boolean passphrase;

  @Option(
      names = {"-a", "--armor"},
      description = "Write text that can be pasted, instead of binary.")
  private boolean armoured;

  @Override
  public Integer call() throws IOException {
    if (passphrase != arguments.isEmpty()) {
      throw CommandFailure.usage(
          passphrase
              ? "a file has recipients or a passphrase, never both; leave out -r or --passphrase"
              : "say who may open the file: give -r RECIPIENT, or --passphrase");
    }
    check(
        arguments.stream().filter(each -> !isKeyText(each)).map(LocaleFaults::path).toList(),
        armoured);
    List<AgeRecipient> all = new ArrayList<>();
    for (int i = 0; i < arguments.size(); i++) {
      String argument = arguments.get(i);
      all.addAll(
          isKeyText(argument)
              ? parse(argument, i + 1)
              : publicHalf(Path.of(argument), Whose.ANYONES, UserKeys::recipients));
    }
    run(
        () -> {
          Sealer sealer = (passphrase ? withPassphrase() : Sealer.to(all)).onThreads(threads);
          return SealedFiles.encrypting(armoured ? sealer.armoured() : sealer);
        },
        /* secret= */ false);
    return Exit.OK;
  }

  private Sealer withPassphrase() throws IOException {
    char[] typed = password.choose(terminal(), "the sealed file");
    try {
      return Sealer.withPassphrase(typed);
    } finally {
      Arrays.fill(typed, '\0');
    }
  }

  /**
   * A file never stands in for a full-length recipient, or planting one would redirect the data.
   */
  private static boolean isKeyText(String argument) {
    return argument.isBlank()
        || (KEY_TEXT.matcher(argument).lookingAt()
            && (argument.length() > 60 || !new File(argument).exists()));
  }

  private static List<AgeRecipient> parse(String text, int number) {
    if (text.isBlank()) {
      throw CommandFailure.usage("recipient " + number + " is empty; is a variable not set?");
    }
    try {
      return AgeKeyFile.parse(text).recipients();
    } catch (InvalidKeyException e) {
      String reason = String.valueOf(e.getMessage()).replaceFirst("^line 1: ", "");
      throw CommandFailure.usage("recipient " + number + ": " + reason);
    }
  }
}
