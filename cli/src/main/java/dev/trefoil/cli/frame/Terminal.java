package dev.trefoil.cli.frame;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.internal.io.Disk;
import dev.trefoil.internal.io.SavedText;
import dev.trefoil.support.Inputs;
import dev.trefoil.support.LocaleFaults;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.LineNumberReader;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The standard streams of one run. Results go to {@link #out}, progress and errors to err. */
public final class Terminal {
  /** The root command, which knows the terminal of the run. */
  public interface Owner {
    Terminal terminal();
  }

  private final InputStream stdin;
  private final WatchedOutput stdout;
  private final PrintWriter out;
  private final PrintWriter err;
  private final Charset text;
  private final boolean system;
  private Disk disk = Disk.SYSTEM;
  private boolean stdinTaken;

  private Terminal(
      InputStream stdin, OutputStream stdout, OutputStream stderr, Charset text, boolean system) {
    this.stdin = stdin;
    this.stdout = new WatchedOutput(stdout);
    this.out = new PrintWriter(this.stdout, true, text);
    this.err = new PrintWriter(stderr, true, text);
    this.text = text;
    this.system = system;
  }

  /** Returns the process's own streams. Text is in the locale's encoding, or UTF-8 for "C". */
  public static Terminal system() {
    String name = System.getProperty("native.encoding", "UTF-8");
    Charset locale = Charset.isSupported(name) ? Charset.forName(name) : UTF_8;
    return new Terminal(
        System.in,
        new FileOutputStream(FileDescriptor.out),
        ErrorStream.open(),
        locale.equals(US_ASCII) ? UTF_8 : locale,
        true);
  }

  /** Returns a terminal on the given streams, in UTF-8, with nobody to ask for a password. */
  public static Terminal of(InputStream stdin, OutputStream stdout, OutputStream stderr) {
    return new Terminal(stdin, stdout, stderr, UTF_8, false);
  }

  /** Has output files go through another disk, such as one that shows what a power cut leaves. */
  public Terminal writingTo(Disk other) {
    disk = other;
    return this;
  }

  /** Returns whether an argument is {@code -}, which stands for standard input or output. */
  public static boolean isStandardStream(Path argument) {
    return argument.toString().equals("-");
  }

  /** Returns what messages call an input. */
  public static String nameOf(Path argument) {
    return isStandardStream(argument) ? "standard input" : argument.toString();
  }

  /** Text results. Pass what others wrote through {@link SafeText} first. */
  public PrintWriter out() {
    return out;
  }

  /** Progress and errors. */
  public PrintWriter err() {
    return err;
  }

  /** Prints an error or a warning, on one line, since a name in it may have a line break. */
  public void complain(String message) {
    err.println("trefoil: " + SafeText.line(message));
  }

  /** Returns whether results appear on a person's screen. */
  public boolean showsOutput() {
    return system && Tty.shows(Tty.OUTPUT);
  }

  /** Returns whether the program that read the results has closed its end of the pipe. */
  boolean readerLeft() {
    return stdout.readerLeft();
  }

  /** Returns whether progress and errors appear on a person's screen. */
  boolean showsErrors() {
    return system && ErrorStream.isTerminal();
  }

  /** Asks at the terminal, however the streams are redirected. Returns nothing if there is none. */
  public Optional<char[]> askPassword(String prompt) throws IOException {
    return system ? Tty.askPassword(SafeText.line(prompt), text) : Optional.empty();
  }

  /** Opens a file, or standard input for {@code -}, which closing leaves open. */
  public InputStream open(Path argument) throws IOException {
    if (isStandardStream(argument)) {
      if (stdinTaken) {
        throw CommandFailure.usage("only one input can be - (standard input); name a file instead");
      }
      stdinTaken = true;
      return new FilterInputStream(stdin) {
        @Override
        public void close() {}
      };
    }
    return Inputs.open(argument);
  }

  /** Returns standard input as lines of text, and refuses one that cannot be decoded. */
  public BufferedReader lines() throws IOException {
    return new LineNumberReader(new InputStreamReader(open(Path.of("-")), text)) {
      @Override
      public @Nullable String readLine() throws IOException {
        String line = super.readLine();
        if (line != null && LocaleFaults.isMangled(line)) {
          throw CommandFailure.usage(
              "line %d of standard input is not sound %s, so it and the rest were left; convert it, or set LC_ALL to its locale"
                  .formatted(getLineNumber(), text));
        }
        return line;
      }
    };
  }

  /** Reads a small file, or standard input for {@code -}, refusing more than limit bytes. */
  public byte[] read(Path argument, int limit) throws IOException {
    try (InputStream in = open(argument)) {
      return Inputs.read(in, nameOf(argument), limit);
    }
  }

  /** Reads a small text file as people save it: UTF-8, UTF-16 or Windows-1252, marked or not. */
  public String readText(Path argument, int limit) throws IOException {
    return SavedText.decode(read(argument, limit));
  }

  /** Starts an output file, or standard output for {@code -}. See {@link Output}. */
  public Output create(Path argument, boolean force) throws IOException {
    return isStandardStream(argument)
        ? standardOutput()
        : Output.toFile(disk, argument, force, false);
  }

  /** Like {@link #create}, but only the owner may read the file. */
  public Output createSecret(Path argument, boolean force) throws IOException {
    return isStandardStream(argument)
        ? standardOutput()
        : Output.toFile(disk, argument, force, true);
  }

  private Output standardOutput() {
    out.flush();
    return Output.toStream(stdout);
  }
}
