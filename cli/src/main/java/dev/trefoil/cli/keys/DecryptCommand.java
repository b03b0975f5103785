package dev.trefoil.cli.keys;

import dev.trefoil.cli.frame.CommandFailure;
import dev.trefoil.cli.frame.Exit;
import dev.trefoil.cli.frame.Terminal;
import dev.trefoil.sealed.AgeIdentity;
import dev.trefoil.sealed.DamagedFileException;
import dev.trefoil.sealed.NoMatchingKeyException;
import dev.trefoil.sealed.Opener;
import dev.trefoil.support.Failures;
import dev.trefoil.support.SealedFiles;
import dev.trefoil.support.UserKeys.Whose;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code trefoil decrypt}. */
@Command(
    name = "decrypt",
    description = "Decrypt a file in the age format, binary or armoured.",
    footer = {
      "%nA damaged file, or one for other keys or another passphrase, gives exit code 1 and no output file.",
      "A pipe may have had the sound start of a damaged file by then, so check the code.",
      "%nExamples:",
      "  trefoil decrypt -k key.pem -o report.pdf report.pdf.age",
      "  trefoil decrypt -o report.pdf report.pdf.age        (asks for its passphrase)",
      "  trefoil decrypt -k age-key.txt photos.tgz.age | tar xz"
    })
public final class DecryptCommand extends SealedCommand {
  @Option(
      names = {"-k", "--key", "-i", "--identity"},
      paramLabel = "KEY",
      description =
          "A secret key's file, or an age identity file. Repeat it to try several."
              + " Leave it out for a file that has a passphrase.")
  private List<Path> keyFiles = new ArrayList<>();

  private boolean askedForPassphrase;

  @Override
  public Integer call() throws IOException {
    check(keyFiles, false);
    Opener opener =
        keyFiles.isEmpty() ? Opener.withPassphrase(this::passphrase) : Opener.with(identities());
    try {
      run(() -> SealedFiles.decrypting(opener.onThreads(threads)), /* secret= */ true);
    } catch (DamagedFileException | NoMatchingKeyException e) {
      throw e instanceof NoMatchingKeyException && keyFiles.isEmpty() && !askedForPassphrase
          ? CommandFailure.usage(about(input, e) + ": give -k KEY")
          : CommandFailure.failed(about(input, e));
    }
    return Exit.OK;
  }

  private char[] passphrase() {
    askedForPassphrase = true;
    try {
      return password.read(terminal(), Terminal.nameOf(input));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the keys that can be used, and names those that cannot. */
  private List<AgeIdentity> identities() throws IOException {
    List<AgeIdentity> all = new ArrayList<>();
    for (Path file : keyFiles) {
      Consumer<String> passedOver = why -> passOver(Terminal.nameOf(file) + ": " + why);
      try {
        all.addAll(
            read(
                file,
                Whose.OWN,
                /* secretHalf= */ true,
                (keys, password) -> keys.identities(password, passedOver)));
      } catch (IOException | CommandFailure e) {
        if (keyFiles.size() == 1) {
          throw e;
        }
        passOver(Failures.explain(e));
      }
    }
    if (all.isEmpty()) {
      throw CommandFailure.usage(
          "none of the " + keyFiles.size() + " files has a key that can be used");
    }
    return all;
  }

  private void passOver(String what) {
    terminal().complain("passing over " + what);
  }
}
