package dev.trefoil.jmh.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.testkit.Needs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RacesTest {
  @Test
  void bothSidesWorkThroughTheWholeMessage() throws Exception {
    LargeMessage message = new LargeMessage();
    assertThat(message.trefoil(false, 2)).isEqualTo(LargeMessage.BYTES);
    assertThat(message.bare(false, 2)).isEqualTo(LargeMessage.BYTES);
  }

  @Test
  void aRaceCountsOnlyIfTheFileComesBack(@TempDir Path folder) throws Exception {
    FileRace.Contender age = FileRace.Contender.age(Needs.program("age").toString());
    List<String> encrypt = age.encrypt();
    try (FileRace race = new FileRace(folder)) {
      race.prepare(1_000_001);
      try (Stream<Path> files = Files.walk(folder)) {
        assertThat(files).anyMatch(file -> file.toFile().length() == 1_000_001);
      }
      assertThat(race.run(age).decrypt()).isPositive();
      assertThatThrownBy(() -> race.run(new FileRace.Contender("twice", encrypt, encrypt)))
          .hasMessage("twice did not give the file back.");
    }
  }
}
