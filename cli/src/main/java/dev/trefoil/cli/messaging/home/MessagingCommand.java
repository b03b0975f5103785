package dev.trefoil.cli.messaging.home;

import dev.trefoil.cli.frame.CommandFailure;
import dev.trefoil.cli.frame.TrefoilCommand;
import dev.trefoil.messaging.channel.BrokenChannelException;
import dev.trefoil.messaging.wire.FormatException;
import dev.trefoil.messaging.wire.Refusal;
import dev.trefoil.messaging.work.Failures;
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
