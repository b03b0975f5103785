package dev.trefoil.lab.workbench.formulas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FormulaFileTest {
  private static final String TEXT = "# Maimuţ\nX3 = X1² - 3·a\nY3 = Y1\n";

  @TempDir Path folder;

  private String read(byte[] content) throws IOException {
    return FormulaFile.read(Files.write(folder.resolve("formula.txt"), content));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void readsTextAsEditorsSaveIt(String encoding) throws IOException {
    for (String mark : List.of("", "\uFEFF")) {
      for (String lineBreak : List.of("\n", "\r\n", "\r")) {
        assertThat(read((mark + TEXT.replace("\n", lineBreak)).getBytes(encoding))).isEqualTo(TEXT);
      }
    }
  }

  @Test
  void readsAWordProcessorsSpacesAndDashes() throws IOException {
    assertThat(read("X3\u00a0= X1² – 3·a".getBytes("windows-1252"))).isEqualTo("X3 = X1² - 3·a");
  }

  @Test
  void refusesWhatIsNoFormula() {
    assertThatThrownBy(() -> read(new byte[] {'P', 'K', 3, 4}))
        .hasMessageContaining("not plain text");
    assertThatThrownBy(() -> read(new byte[FormulaFile.MAX_BYTES + 1]))
        .hasMessageContaining("256 KiB");
    assertThatThrownBy(() -> FormulaFile.read(folder)).hasMessageContaining("not an ordinary file");
  }

  @Test
  void aSavedFormulaKeepsItsPurposeAndItsComments() throws IOException {
    List<Purpose> purposes = Purpose.all().toList();
    String text = "# purpose: my homework\n" + TEXT;
    String saved = text;
    for (Purpose purpose : purposes) {
      saved = FormulaFile.read(FormulaFile.write(folder.resolve(purpose + ".txt"), purpose, saved));
      assertThat(saved).isEqualTo("# Purpose: " + purpose + "\n" + text);
      assertThat(FormulaFile.purposeOf(saved)).contains(purpose);
    }
    assertThat(FormulaFile.purposeOf(text)).isEmpty();
  }
}
