package dev.trefoil.cli.messaging;

import dev.trefoil.cli.frame.CommandFailure;
import dev.trefoil.cli.frame.Exit;
import dev.trefoil.cli.frame.PasswordOption;
import dev.trefoil.cli.frame.SafeText;
import dev.trefoil.messaging.home.Home;
import dev.trefoil.messaging.records.Identity;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code trefoil password}. */
@Command(
    name = "password",
    description = {
      "Add, change or remove a home's password.",
      "The keys stay the same, so an older copy of the home's identity file still opens all its mail."
    },
    footerHeading = "%nExamples:%n",
    footer = {
      "  trefoil password --home alice",
      "  trefoil password --home srv --password-file old.txt --new-password-file new.txt",
      "  trefoil password --home alice --remove"
    })
public final class PasswordCommand extends MessagingCommand {
  @Mixin private HomeOptions options;

  @Option(
      names = "--new-password-file",
      paramLabel = "FILE",
      description = "Read the new password from the first line of FILE (- is standard input).")
  private @Nullable Path newFile;

  @Option(names = "--remove", description = "Leave the home without a password.")
  private boolean remove;

  @Override
  protected int run() throws IOException {
    if (remove && newFile != null) {
      throw CommandFailure.usage("give either --new-password-file or --remove");
    }
    Home home = options.either();
    String folder = SafeText.line(home.folder().toString());
    boolean had = home.needsPassword();
    if (remove && !had) {
      terminal().out().println(folder + " has no password.");
      return Exit.OK;
    }
    if (!had && options.password().given() && newFile == null) {
      throw CommandFailure.usage(
          folder + " has no password yet; name the new one with --new-password-file");
    }
    Identity identity =
        home.unlock(had ? options.password().read(terminal(), folder) : new char[0]);
    char[] password =
        remove
            ? new char[0]
            : PasswordOption.from("--new-password-file", newFile).choose(terminal(), folder);
    try {
      home.setPassword(identity, password);
    } finally {
      Arrays.fill(password, '\0');
    }
    terminal()
        .out()
        .println((remove ? "Removed" : had ? "Changed" : "Set") + " the password of " + folder);
    terminal()
        .err()
        .println(
            remove
                ? "Whoever can read that folder can now read its mail."
                : "Nothing opens the mail if you forget it. An older copy of the file 'identity', as in a backup, still opens all mail, past and future, "
                    + (had ? "with the old password." : "without a password."));
    return Exit.OK;
  }
}
