package dev.trefoil.messaging.mailbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ActivityTest {
  @TempDir Path home;

  private Activity reopened() throws IOException {
    return Mailbox.openOrCreate(home).activity();
  }

  @Test
  void onlyTheNewestLinesAreKeptAndCountsPushNoneOut() throws IOException {
    Activity activity = reopened();
    for (int i = 1; i <= 25_000; i++) {
      activity.add("secret line " + i, false);
      if (i % 1000 == 0) {
        activity.save();
      }
    }
    for (int i = 1; i <= 50_000; i++) {
      activity.count("a stranger");
      if (i % 1000 == 0) {
        activity.save();
      }
    }
    List<Activity.Line> lines = reopened().lines();
    assertThat(lines)
        .hasSize(Activity.MAX_LINES)
        .map(Activity.Line::text)
        .contains("secret line 20003", "secret line 25000");
    assertThat(lines.stream().mapToLong(Activity.Line::count).sum()).isEqualTo(50_000);
    assertThat(Files.readString(home.resolve("activity"), ISO_8859_1))
        .hasSizeLessThan(700_000)
        .doesNotContain("secret");
  }

  @Test
  void aTornFileSaysSoAndKeepsWhatIsSound() throws IOException {
    Activity activity = reopened();
    for (String text : List.of("one", "two")) {
      activity.add(text, false);
      activity.save();
    }
    byte[] whole = Files.readAllBytes(home.resolve("activity"));
    Files.write(home.resolve("activity"), Arrays.copyOf(whole, whole.length - 1));
    activity = reopened();
    activity.add("three", true);
    activity.save();
    assertThat(reopened().lines())
        .map(Activity.Line::text)
        .containsExactly(
            "one", "the file of this list was damaged, so some earlier lines are lost", "three");
  }
}
