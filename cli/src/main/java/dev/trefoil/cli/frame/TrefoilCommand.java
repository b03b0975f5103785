package dev.trefoil.cli.frame;

import java.util.concurrent.Callable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/**
 * The base of every command. {@code call} returns an {@link Exit} code or throws; {@link
 * ErrorReporter} turns what it throws into one line and a code.
 */
public abstract class TrefoilCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin HelpOption help;

  /** Returns the streams of this run. Commands never touch {@code System.in}, out or err. */
  protected final Terminal terminal() {
    return ((Terminal.Owner) spec.root().userObject()).terminal();
  }
}
