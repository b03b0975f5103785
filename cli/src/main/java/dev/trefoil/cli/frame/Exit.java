package dev.trefoil.cli.frame;

/** The exit codes of every command. */
public final class Exit {
  /** Success. */
  public static final int OK = 0;

  /** A failed check: a bad signature, a damaged file, a refused peer. */
  public static final int FAILED = 1;

  /** Wrong usage or unusable input. */
  public static final int USAGE = 2;

  private Exit() {}
}
