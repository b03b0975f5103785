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
import java.util.List;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code trefoil encrypt}. */
@Command(
    name = "encrypt",
    description = "Encrypt a file to one or more public keys, in the age format.",
    footer = {
      "%nExamples:",
      "  trefoil encrypt -r bob.pub -o report.pdf.age report.pdf",
      "  trefoil encrypt -r age1... -r team.txt --armor note.txt",
      "  tar cz photos | trefoil encrypt -r key.pem > photos.tgz.age"
    })
public final class EncryptCommand extends SealedCommand {
  /** The start of an argument that is a key itself, unless a file has that name. */
  private static final Pattern KEY_TEXT =
      Pattern.compile("(?i)\\s*(age1[^./\\\\]*$|public key:|(ssh|ecdsa-sha2)-\\w+ )");

  @Option(
      names = {"-r", "--recipient", "-R", "--recipients-file"},
      paramLabel = "RECIPIENT",
      required = true,
      description =
          "An age1... recipient, a key file or certificate, or a file that lists recipients."
              + " Repeat it for more; add your own key if you want to read the result.")
  private List<String> arguments = new ArrayList<>();

  @Option(
      names = {"-a", "--armor"},
      description = "Write text that can be pasted, instead of binary.")
  private boolean armoured;

  @Override
  public Integer call() throws IOException {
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
    Sealer sealer = Sealer.to(all).onThreads(threads);
    run(SealedFiles.encrypting(armoured ? sealer.armoured() : sealer), /* secret= */ false);
    return Exit.OK;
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
