package dev.trefoil.gui.widget;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import org.junit.jupiter.api.Test;

class WordsTest {
  @Test
  void aNameCannotDisguiseItsExtensionOrBreakTheLine() {
    assertThat(Wording.line("photo\u202egnp.exe")).isEqualTo("photo\uFFFDgnp.exe");
    assertThat(Wording.line("one\r\n\ttwo")).isEqualTo("one two");
    assertThat(Wording.line("👩\u200d🔬 مرحبا")).isEqualTo("👩\u200d🔬 مرحبا");
  }

  @Test
  void theFirstLetterSetsTheDirection() {
    assertThat(Wording.direction("😀 12 مرحبا hello").isLeftToRight()).isFalse();
    assertThat(Wording.direction("hello مرحبا").isLeftToRight()).isTrue();
    assertThat(Wording.direction("").isLeftToRight()).isTrue();
  }

  @Test
  void aFilesNameKeepsItsCase() {
    assertThat(Wording.failure(new NoSuchFileException("plan")))
        .isEqualTo("plan: no such file or folder");
    assertThat(Wording.failure(new IOException("plan.txt is a folder"))).startsWith("plan.txt");
    assertThat(Wording.failure(new IOException("the password is wrong"))).startsWith("The");
  }

  @Test
  void aNameInAFailureCannotBreakOrTurnItsLine() {
    assertThat(Wording.failure(new NoSuchFileException("a\nGood" + (char) 0x200f)))
        .isEqualTo("a Good\uFFFD: no such file or folder");
  }
}
