package dev.trefoil.cli.messaging;

import dev.trefoil.cli.frame.Exit;
import dev.trefoil.cli.frame.SafeText;
import dev.trefoil.cli.frame.Terminal;
import dev.trefoil.messaging.home.Home;
import dev.trefoil.messaging.home.HomeFile;
import dev.trefoil.messaging.mailbox.Damage;
import dev.trefoil.messaging.records.Fingerprint;
import java.io.IOException;
import java.util.function.Function;

/** Tells of the damage that a command meets while it goes on with the rest. */
final class DamageReport {
  private final Terminal terminal;
  private final Function<Fingerprint, String> names;
  private boolean found;

  /** Starts with the list of peers, which every command needs for its names. */
  DamageReport(Home home, Terminal terminal) throws IOException {
    this.terminal = terminal;
    names = home.peers().names();
    home.peers().fault().ifPresent(this::add);
  }

  /** Returns the peers' names, or the start of their fingerprints if those cannot be read. */
  Function<Fingerprint, String> names() {
    return names;
  }

  void add(String problem) {
    found = true;
    terminal.complain(problem);
  }

  void add(Damage damage) {
    add(
        describe(damage)
            + ": "
            + damage.problem()
            + " "
            + wayOut(damage.place(), damage.briefId()));
  }

  /** Says what a damaged file was, safely for a terminal. */
  String describe(Damage damage) {
    String message =
        damage
            .entry()
            .map(entry -> MessageLines.describe(entry.summary()))
            .orElse("message " + damage.briefId());
    String peer = SafeText.line(names.apply(damage.peer()));
    return switch (damage.place()) {
      case TOMBSTONES -> "the record of the deleted " + message + " from " + peer;
      case OUTBOX -> message + " for " + peer;
      case RECEIPTS -> "the receipt for " + message + " to " + peer;
      case SENT -> "the text of " + message + " to " + peer;
      default -> message + " from " + peer;
    };
  }

  static String wayOut(HomeFile place, String id) {
    String command =
        switch (place) {
          case OUTBOX -> "outbox --discard";
          case RECEIPTS, SENT -> "receipt --discard";
          default -> "inbox --delete";
        };
    return "To give it up, run 'trefoil " + command + " " + id + "'.";
  }

  int exitCode() {
    return found ? Exit.FAILED : Exit.OK;
  }
}
