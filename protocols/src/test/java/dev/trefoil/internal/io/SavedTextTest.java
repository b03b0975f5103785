package dev.trefoil.internal.io;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SavedTextTest {
  @ParameterizedTest
  @CsvSource({
    "UTF-8, false, Zoë 上海",
    "UTF-8, true, Zoë",
    "UTF-8, false, a",
    "UTF-16LE, true, 上海",
    "UTF-16BE, true, 上海",
    "UTF-16LE, false, Zoë 上",
    "UTF-16BE, false, Zoë 上",
    "windows-1252, false, Zoë – 5 €"
  })
  void readsTextAsEditorsSaveIt(String charset, boolean marked, String text) throws Exception {
    assertThat(SavedText.decode(((marked ? "\uFEFF" : "") + text).getBytes(charset)))
        .isEqualTo(text);
  }
}
