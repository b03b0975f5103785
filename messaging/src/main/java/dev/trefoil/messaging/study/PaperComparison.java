package dev.trefoil.messaging.study;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The paper's headline case, beside the same case on the sequential engine. One run of each. */
public record PaperComparison(StudyResult threads, StudyResult sequential) {
  /** A short text that fits one point. */
  public static final String SAMPLE_TEXT = "Hello, 3DIK!";

  /** What Alkhatib and Aldalbahy report, to show beside the rows. */
  public static final String PAPER_CLAIM =
      "The paper reports 7.9 ms for threaded encryption against 13.0 ms sequential, after"
          + " subtracting 0.19 ms for each thread. Nothing is subtracted here.";

  /**
   * One line of the table.
   *
   * @param side "client", "server", or "both" for the total
   */
  public record Row(String title, String side, Duration threads, Duration sequential) {
    /** Returns the threaded time over the sequential one: above 1, threads are slower. */
    public double ratio() {
      return (double) threads.toNanos() / Math.max(1, sequential.toNanos());
    }
  }

  /** Returns a row for each stage, and then the total. */
  public List<Row> rows() {
    List<Row> rows = new ArrayList<>();
    for (StudyStage stage : StudyStage.values()) {
      rows.add(new Row(stage.title(), stage.side(), threads.time(stage), sequential.time(stage)));
    }
    rows.add(total());
    return rows;
  }

  private Row total() {
    return new Row("Total", "both", threads.total(), sequential.total());
  }

  /** Returns the outcome in one sentence. */
  public String conclusion() {
    double ratio = total().ratio();
    return String.format(
        Locale.ROOT,
        "Here, the threads engine was %.1f times %s than the sequential one.",
        Math.max(ratio, 1 / ratio),
        ratio >= 1 ? "slower" : "faster");
  }
}
