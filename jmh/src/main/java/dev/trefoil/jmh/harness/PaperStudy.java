package dev.trefoil.jmh.harness;

/** One paper's part of the report. */
public interface PaperStudy {
  /** Returns the name that {@code --only} takes: the first author's, in lower case. */
  String name();

  /** Returns the section's title. */
  String title();

  /** Measures, and writes tables with the paper's figures beside ours. */
  void run(Notebook notebook);
}
