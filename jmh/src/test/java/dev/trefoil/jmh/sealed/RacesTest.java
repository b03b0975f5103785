package dev.trefoil.jmh.sealed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.testkit.Needs;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RacesTest {
  @Test
  void bothSidesWorkThroughTheWholeMessage() throws Exception {
    Message message = new Message();
    assertThat(message.trefoil(false, 2)).isEqualTo(Message.BYTES);
    assertThat(message.bare(false, 2)).isEqualTo(Message.BYTES);
  }

  @Test
  void aRaceCountsOnlyIfTheFileComesBack(@TempDir Path folder) throws Exception {
    FileRace.Program age = FileRace.Program.age(Needs.program("age").toString());
    List<String> encrypt = age.encrypt();
    try (FileRace race = new FileRace(folder)) {
      assertThat(race.prepare(1)).isEqualTo(1_000_000);
      assertThat(race.run(age).decrypt()).isPositive();
      assertThatThrownBy(() -> race.run(new FileRace.Program("twice", encrypt, encrypt)))
          .hasMessage("twice did not give the file back.");
    }
  }
}
