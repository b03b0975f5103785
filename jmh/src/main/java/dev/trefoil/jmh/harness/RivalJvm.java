package dev.trefoil.jmh.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.jmh.harness.RivalJobs.Lap;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.List;

/**
 * A rival in a JVM of its own, so that it shares no heap and no compiler profile with another. It
 * gets each request as a line on its standard input.
 */
public final class RivalJvm implements Rival {
  /** Sets answers apart from what the JVM itself prints. */
  private static final String ANSWER = "answer ";

  private static final String READY = "ready";

  private final Process process;
  private final PrintWriter requests;
  private final BufferedReader answers;

  /** Starts a class whose main method calls {@link #serve}, with or without the Vector API. */
  public RivalJvm(Class<?> main, boolean vectors, List<String> arguments) throws IOException {
    List<String> options = Jvm.inheritedOptions();
    if (vectors) {
      options.add(Jmh.VECTORS);
    }
    List<String> command = Jvm.running(main, options.toArray(String[]::new));
    command.addAll(arguments);
    process = new ProcessBuilder(command).redirectErrorStream(true).start();
    requests = new PrintWriter(process.getOutputStream(), true, UTF_8);
    answers = process.inputReader(UTF_8);
  }

  /** Answers requests until standard input ends. */
  public static void serve(RivalJobs jobs) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      String[] words = line.split(" ", 2);
      if (words[0].equals(READY)) {
        System.out.println(ANSWER + jobs.ready(Boolean.parseBoolean(words[1])));
      } else {
        Lap lap = jobs.run(words[1], Long.parseLong(words[0]));
        System.out.println(ANSWER + lap.calls() + " " + lap.nanos() + " " + lap.bytes());
      }
    }
  }

  /** Starts a job and returns at once, so that two JVMs can work side by side. */
  public void start(String job, long nanos) {
    requests.println(nanos + " " + job);
  }

  /** Waits for the job that was started. */
  public Lap finish() throws IOException {
    long[] figures = Arrays.stream(answer().split(" ", -1)).mapToLong(Long::parseLong).toArray();
    return new Lap(figures[0], figures[1], figures[2]);
  }

  @Override
  public Lap run(String job, long nanos) throws IOException {
    start(job, nanos);
    return finish();
  }

  @Override
  public String ready(boolean warmLanes) throws IOException {
    requests.println(READY + " " + warmLanes);
    return answer();
  }

  private String answer() throws IOException {
    String lastWords = "";
    for (String line = answers.readLine(); line != null; line = answers.readLine()) {
      if (line.startsWith(ANSWER)) {
        return line.substring(ANSWER.length());
      } else if (!line.startsWith("\t")) {
        lastWords = line;
      }
    }
    throw new IllegalStateException("a JVM that was being timed stopped: " + lastWords);
  }

  @Override
  public void close() {
    process.destroy();
    process.onExit().join();
  }
}
