package dev.trefoil.cli;

import dev.trefoil.cli.frame.Exit;
import dev.trefoil.cli.frame.Terminal;
import java.util.List;

/**
 * Runs the commands for keys and sealed files once, on throwaway keys in the current folder. The
 * launcher has the JVM archive the classes that this loads, so that later commands start sooner.
 */
public final class Rehearsal {
  private static final List<String> COMMANDS =
      List.of(
          "keygen -o key",
          "pubkey -o public key",
          "sign -k key -o signature public",
          "verify -p public -s signature public",
          "keygen --curve Ed25519 -o edwards",
          "sign -k edwards public",
          "verify -p edwards public",
          "age-keygen -o identity",
          "encrypt -r public -r identity -o sealed public",
          "decrypt -k identity -o opened sealed",
          "decrypt -k key --force -o opened sealed");

  private Rehearsal() {}

  /** Stops at the first command that fails. */
  public static void main(String[] args) {
    for (String command : COMMANDS) {
      int exit = Main.run(Terminal.system(), command.split(" "));
      if (exit != Exit.OK) {
        System.exit(exit);
      }
    }
  }
}
