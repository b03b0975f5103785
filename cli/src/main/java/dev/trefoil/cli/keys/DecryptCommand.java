package dev.trefoil.cli.keys;

import dev.trefoil.cli.frame.CommandFailure;
import dev.trefoil.cli.frame.Exit;
import dev.trefoil.sealed.AgeIdentity;
import dev.trefoil.sealed.DamagedFileException;
import dev.trefoil.sealed.NoMatchingKeyException;
import dev.trefoil.sealed.Opener;
import dev.trefoil.support.SealedFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code trefoil decrypt}. */
@Command(
    name = "decrypt",
    description = "Decrypt a file in the age format, binary or armoured.",
    footer = {
      "%nA damaged file, or one for other keys, gives exit code 1 and no output file.",
      "A pipe may have had the sound start of a damaged file by then, so check the code.",
      "%nExamples:",
      "  trefoil decrypt -k key.pem -o report.pdf report.pdf.age",
      "  trefoil decrypt -k age-key.txt photos.tgz.age | tar xz"
    })
public final class DecryptCommand extends SealedCommand {
  @Option(
      names = {"-k", "--key", "-i", "--identity"},
      paramLabel = "KEY",
      required = true,
      description = "A secret key's file, or an age identity file. Repeat it to try several.")
  private List<Path> keyFiles = new ArrayList<>();

  @Override
  public Integer call() throws IOException {
    check(keyFiles, false);
    List<AgeIdentity> all = new ArrayList<>();
    for (Path file : keyFiles) {
      all.addAll(identities(file));
    }
    try {
      run(SealedFiles.decrypting(Opener.with(all).onThreads(threads)), /* secret= */ true);
    } catch (DamagedFileException | NoMatchingKeyException e) {
      throw CommandFailure.failed(about(input, e));
    }
    return Exit.OK;
  }
}
