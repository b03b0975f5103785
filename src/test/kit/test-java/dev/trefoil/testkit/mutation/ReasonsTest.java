package dev.trefoil.testkit.mutation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReasonsTest {
  private final Reasons reasons =
      new Reasons(
          List.of(
              "# note", "", "der.Reader", "  read boundary 1 Both give zero.", "der.Writer check"));

  private static Mutant mutant(String type, String method, int line, String status) {
    return Mutant.parse(
        "X.java,dev.trefoil.%s,org.pitest.ConditionalsBoundaryMutator,%s,%d,%s,test(int, int)"
            .formatted(type, method, line, status));
  }

  @Test
  void aReasonCoversAsManyMutantsAsItCountsAndNoOthers() {
    List<Mutant> fine =
        List.of(
            mutant("der.Reader", "read", 1, "SURVIVED"),
            mutant("der.Reader", "read", 2, "KILLED"),
            mutant("der.Reader", "read", 3, "TIMED_OUT"),
            mutant("der.Writer", "write", 4, "SURVIVED"));
    assertThat(reasons.unexplained(fine)).isEmpty();
    Stream<Mutant> more =
        Stream.of(
            mutant("der.Reader$Inner", "lambda$read$0", 5, "NO_COVERAGE"),
            mutant("der.Reader", "<init>", 6, "RUN_ERROR"),
            mutant("der.Writer", "check", 7, "SURVIVED"));
    assertThat(reasons.unexplained(Stream.concat(fine.stream(), more).toList()))
        .containsExactly(
            "der.Reader new boundary: alive at lines [6], 0 explained",
            "der.Reader read boundary: alive at lines [1, 5], 1 explained",
            "der.Writer check boundary: alive at lines [7], 0 explained");
  }

  @Test
  void aCountWithoutAReasonIsRefused() {
    assertThatThrownBy(() -> new Reasons(List.of("der.Reader", "  read boundary 1")))
        .hasMessageContaining("read boundary 1");
  }
}
