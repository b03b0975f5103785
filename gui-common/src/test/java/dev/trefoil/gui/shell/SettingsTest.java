package dev.trefoil.gui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.gui.widget.Theme;
import dev.trefoil.messaging.home.Home;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SettingsTest {
  @TempDir Path folder;

  @Test
  void valuesSurviveAndDamageIsIgnored() throws IOException {
    Home home = Home.openOrCreate(folder, new char[0]);
    Settings settings = new Settings(home);
    settings.put("name", "ليلى\nsecond line");
    settings.put("theme", "PURPLE");
    settings.save();
    assertThat(new Settings(home).get("name", "")).isEqualTo("ليلى\nsecond line");
    assertThat(new Settings(home).read("theme", Theme::valueOf)).isEmpty();

    for (String unusable : List.of("version=2\nname=x", "version=1\nname=\\uZZ")) {
      Files.writeString(folder.resolve("window.properties"), unusable);
      assertThat(new Settings(home).get("name", "none")).isEqualTo("none");
    }
  }

  @Test
  void aFlippedBitOrACutIsNoticed() throws IOException {
    Home home = Home.openOrCreate(folder, new char[0]);
    Settings settings = new Settings(home);
    assertThat(settings.fault()).isEmpty();
    settings.put("bind", "127.0.0.1");
    settings.save();
    assertThat(new Settings(home).fault()).isEmpty();
    Path file = folder.resolve("window.properties");
    byte[] good = Files.readAllBytes(file);
    Files.writeString(file, Files.readString(file).replace("\n", "\r\n"));
    assertThat(new Settings(home).get("bind", "none")).isEqualTo("127.0.0.1");
    for (int bit = 0; bit < 8 * (good.length - 1); bit += 3) {
      byte[] flipped = good.clone();
      flipped[bit / 8] ^= (byte) (1 << bit % 8);
      for (byte[] damaged : List.of(flipped, Arrays.copyOf(good, bit / 8))) {
        Files.write(file, damaged);
        assertThat(new Settings(home).get("bind", "none")).isEqualTo("none");
        assertThat(new Settings(home).fault()).isPresent();
      }
    }
  }

  @Test
  void twoWindowsFitSideBySide() {
    for (Rectangle screen : List.of(new Rectangle(0, 25, 1440, 875), new Rectangle(1366, 728))) {
      Rectangle left = WindowPlacement.LEFT.within(screen);
      Rectangle right = WindowPlacement.RIGHT.within(screen);
      assertThat(screen.contains(left.union(right))).isTrue();
      assertThat(left.intersects(right)).isFalse();
      assertThat(left.width).isGreaterThan(680);
    }
  }
}
