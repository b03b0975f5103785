package dev.trefoil.messaging.records;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class StatementArmourTest {
  /** Backtracking over the dashes would take the square of their number in steps. */
  @Test
  void aMegabyteOfDashesIsRefusedAtOnce() {
    String text = "-----BEGIN TREFOIL RECEIPT" + "-".repeat(1 << 20);
    assertTimeoutPreemptively(
        Duration.ofSeconds(30),
        () -> assertThatThrownBy(() -> Statement.fromText(text)).hasMessageContaining("no whole"));
  }
}
