package dev.trefoil.messaging.study;

import dev.trefoil.messaging.records.Receipt;
import java.time.Duration;
import java.util.List;

/**
 * A study message that the server verified, decrypted and stored.
 *
 * @param steps of both sides, in order, starting with those that made the keys
 */
public record StudyResult(StudyOptions options, List<StudyStep> steps, Receipt receipt) {
  /** Copies the list. */
  public StudyResult {
    steps = List.copyOf(steps);
  }

  /** Returns what one stage took. */
  public Duration time(StudyStage stage) {
    return sum(steps.stream().filter(step -> step.stage() == stage).toList());
  }

  /** Returns what the steps took, without any warm-up. */
  public Duration total() {
    return sum(steps.stream().filter(step -> !step.stage().warmsUp()).toList());
  }

  private static Duration sum(List<StudyStep> steps) {
    return steps.stream().map(StudyStep::time).reduce(Duration.ZERO, Duration::plus);
  }
}
