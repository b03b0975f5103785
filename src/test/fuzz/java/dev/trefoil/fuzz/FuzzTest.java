package dev.trefoil.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * The short seeded run; or, with -Dfuzz.seconds=N, so long for each target or each of
 * -Dfuzz.targets.
 */
class FuzzTest {
  private static final int SHORT_RUNS = 25_000;

  @TestFactory
  Stream<DynamicTest> noInputBreaksAParser() {
    String names = System.getProperty("fuzz.targets");
    List<Catalogue> targets =
        names == null
            ? Catalogue.parsers()
            : Stream.of(names.split(",")).map(Catalogue::named).toList();
    Integer seconds = Integer.getInteger("fuzz.seconds");
    if (seconds == null) {
      return Stream.of(
          DynamicTest.dynamicTest(
              "short run", () -> check(JazzerRun.seeded("short", targets, SHORT_RUNS))));
    }
    return targets.stream()
        .map(
            target ->
                DynamicTest.dynamicTest(
                    target.toString(),
                    () -> System.out.println(check(JazzerRun.timed(target, seconds)))));
  }

  private static List<JazzerRun.Count> check(JazzerRun run) throws IOException {
    assertThat(run.exit()).withFailMessage(run::ending).isZero();
    assertThat(run.counts())
        .isNotEmpty()
        .allSatisfy(
            count ->
                assertThat(count.inputs())
                    .as("inputs for " + count.target())
                    .isGreaterThan(count.seeds()));
    return run.counts();
  }
}
