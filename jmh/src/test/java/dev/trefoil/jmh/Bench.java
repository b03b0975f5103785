package dev.trefoil.jmh;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** One run of a benchmark command inside the test's process. Arguments go through toString. */
public record Bench(int exit, String out, String err) {
  public static Bench run(Object... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String[] words = Arrays.stream(args).map(Object::toString).toArray(String[]::new);
    int exit = Main.run(new PrintWriter(out), new PrintWriter(err), words);
    return new Bench(exit, out.toString(), err.toString());
  }

  /** Runs each case for a millisecond, which shows that it works but measures nothing. */
  public static Bench tiny(Object... args) {
    List<String> timing = List.of("--warmups=0", "--iterations=1", "--millis=1");
    return run(Stream.concat(Arrays.stream(args), timing.stream()).toArray());
  }
}
