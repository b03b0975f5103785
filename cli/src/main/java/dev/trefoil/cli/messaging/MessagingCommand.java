package dev.trefoil.cli.messaging;

import dev.trefoil.cli.frame.CommandFailure;
import dev.trefoil.cli.frame.TrefoilCommand;
import dev.trefoil.messaging.records.FormatException;
import dev.trefoil.messaging.records.Refusal;
import dev.trefoil.messaging.transfer.BrokenChannelException;
import dev.trefoil.support.Failures;
import java.io.IOException;

/** A command for which a refusal, a lost connection or a damaged record is a failed check. */
public abstract class MessagingCommand extends TrefoilCommand {
  /** Does the work, and returns the exit code. */
  protected abstract int run() throws IOException, InterruptedException;

  @Override
  public final Integer call() throws IOException, InterruptedException {
    try {
      return run();
    } catch (Refusal | BrokenChannelException | FormatException e) {
      throw CommandFailure.failed(Failures.explain(e));
    }
  }
}
