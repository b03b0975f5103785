package dev.trefoil.jmh.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.crypto.Batch;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.jmh.harness.Jmh;
import dev.trefoil.jmh.harness.Jvm;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.util.List;

/**
 * A JVM of its own that times one batch whenever it is asked. JMH runs its cases one after another,
 * so it cannot interleave them, or run two processes side by side.
 */
public final class BatchProcess implements AutoCloseable {
  private final Process process;
  private final PrintWriter requests;
  private final BufferedReader answers;
  private String path = "";

  BatchProcess(String curve, int items) throws IOException {
    List<String> command = Jvm.running(BatchProcess.class, Jmh.VECTORS);
    command.addAll(List.of(curve, Integer.toString(items)));
    process = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    requests = new PrintWriter(process.getOutputStream(), true, UTF_8);
    answers = process.inputReader(UTF_8);
  }

  /** Takes a curve and a batch's size. Answers each line "operation threads" with a time. */
  public static void main(String[] arguments) throws IOException {
    BatchWork work =
        new BatchWork(EllipticCurve.named(arguments[0]), Integer.parseInt(arguments[1]));
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      String[] words = line.split(" ", -1);
      BatchOperation operation = BatchOperation.named(words[0]);
      int threads = Integer.parseInt(words[1]);
      long start = System.nanoTime();
      work.batch(operation, threads);
      System.out.println((System.nanoTime() - start) + " " + Batch.path());
    }
  }

  void start(BatchOperation operation, int threads) {
    requests.println(operation + " " + threads);
  }

  /** Waits for the batch that was started, and returns its nanoseconds. */
  double finish() throws IOException {
    String answer = answers.readLine();
    if (answer == null) {
      throw new IllegalStateException("the JVM that times batches stopped early");
    }
    String[] parts = answer.split(" ", 2);
    path = parts[1];
    return Double.parseDouble(parts[0]);
  }

  double time(BatchOperation operation, int threads) throws IOException {
    start(operation, threads);
    return finish();
  }

  /** Returns what {@link Batch#path} last said in that JVM. */
  String path() {
    return path;
  }

  @Override
  public void close() {
    process.destroy();
  }
}
