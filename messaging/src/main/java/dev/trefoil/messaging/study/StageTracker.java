package dev.trefoil.messaging.study;

import dev.trefoil.support.Progress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/** Follows the stages of one call, weighing each by its multiplications. */
final class StageTracker implements TimedEngine.StageListener {
  private static final long SHARES = 1_000_000;

  private final StudyOptions options;
  private final List<StudyStage> stages;
  private final int blocks;
  private final StudyListener listener;
  private final List<StudyStep> steps = new ArrayList<>();
  private final long start = System.nanoTime();

  StageTracker(
      StudyOptions options, Predicate<StudyStage> included, int blocks, StudyListener listener) {
    this.options = options;
    this.stages =
        Arrays.stream(StudyStage.values())
            .filter(included)
            .filter(stage -> options.warmsUp() || !stage.warmsUp())
            .toList();
    this.blocks = blocks;
    this.listener = listener;
  }

  @Override
  public void partly(StudyStage current, double part) {
    String what =
        "%s, on the %s (%s)".formatted(current.title(), current.side(), options.engineName());
    if (options.warmsUp()) {
      // Only the warm-ups last, and they say nothing about the time that is left.
      if (current.warmsUp()) {
        listener.progress(options, Progress.endless(what));
      }
      return;
    }
    double done = 0;
    double total = 0;
    for (StudyStage stage : stages) {
      int weight = stage.multiplications(blocks);
      total += weight;
      done += stage == current ? part * weight : stage.compareTo(current) < 0 ? weight : 0;
    }
    Duration elapsed = Duration.ofNanos(System.nanoTime() - start);
    long shares = Math.round(SHARES * done / total);
    listener.progress(
        options, new Progress(what, "", Progress.Unit.SHARES, shares, SHARES, elapsed));
  }

  @Override
  public void finished(StudyStep step) {
    steps.add(step);
    listener.step(options, step);
  }

  /** Returns whether a stage belongs to this call and has not finished yet. */
  boolean awaits(StudyStage stage) {
    return stages.contains(stage) && steps.stream().noneMatch(step -> step.stage() == stage);
  }

  List<StudyStep> steps() {
    return List.copyOf(steps);
  }
}
