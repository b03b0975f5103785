package dev.trefoil.gui.widget;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import org.junit.jupiter.api.Test;

class WordsTest {
  @Test
  void aNameCannotDisguiseItsExtensionOrBreakTheLine() {
    assertThat(Words.line("photo\u202egnp.exe")).isEqualTo("photo\uFFFDgnp.exe");
    assertThat(Words.line("one\r\n\ttwo")).isEqualTo("one two");
    assertThat(Words.line("👩\u200d🔬 مرحبا")).isEqualTo("👩\u200d🔬 مرحبا");
  }

  @Test
  void theFirstLetterSetsTheDirection() {
    assertThat(Words.direction("😀 12 مرحبا hello").isLeftToRight()).isFalse();
    assertThat(Words.direction("hello مرحبا").isLeftToRight()).isTrue();
    assertThat(Words.direction("").isLeftToRight()).isTrue();
  }

  @Test
  void aFilesNameKeepsItsCase() {
    assertThat(Words.failure(new NoSuchFileException("plan")))
        .isEqualTo("plan: no such file or folder");
    assertThat(Words.failure(new IOException("plan.txt is a folder"))).startsWith("plan.txt");
    assertThat(Words.failure(new IOException("the password is wrong"))).startsWith("The");
  }
}
