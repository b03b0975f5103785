package dev.trefoil.jmh.harness;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResultsCsvTest {
  /** The first release's format, which every later one must read. */
  private static final String RELEASED =
      """
      format,benchmark,parameters,mean_ns,error_95_ns,samples_ns,counters,processor,cores,java,system,date,method\r
      1,HarnessTest.example,curve=P-256;bits=1,1.88,,1.50 2.25,gc.alloc.rate.norm=64.0,"Chip, \"\"µ\"\"\",2,JVM,OS,today,briefly\r
      """;

  @TempDir Path folder;

  private static Results example() {
    Results results = new Results(new Machine("Chip, \"µ\"", 2, "JVM", "OS", "today"), "briefly");
    Case timed = Case.of(HarnessTest.class, "example").with("curve", "P-256").with("bits", 1);
    results.add(timed, new Result(List.of(1.5), Map.of()));
    results.add(timed, new Result(List.of(2.25), Map.of("gc.alloc.rate.norm", 64.0)));
    return results;
  }

  private Results read(byte[] saved) throws IOException {
    return ResultsCsv.read(Files.write(folder.resolve("saved.csv"), saved));
  }

  private void assertReads(byte[] saved) throws IOException {
    Results read = read(saved);
    assertThat(read.all()).isEqualTo(example().all());
    assertThat(read.machine()).isEqualTo(example().machine());
  }

  @Test
  void writesTheReleasedFormat() throws IOException {
    assertThat(ResultsCsv.format(example())).isEqualTo(RELEASED);
  }

  @Test
  void survivesTheWaysThatEditorsSave() throws IOException {
    assertReads(RELEASED.replace("\r\n", "\n\n").getBytes(UTF_8));
    assertReads(RELEASED.replace("\r\n", "\r").getBytes(UTF_8));
    assertReads(("\ufeff" + RELEASED).getBytes(UTF_8));
    assertReads(("\ufeff" + RELEASED).getBytes(UTF_16LE));
    assertReads(RELEASED.getBytes(UTF_16));
    assertReads(("My \"run\n\n```csv\n" + RELEASED + "```\n").getBytes(UTF_8));
  }

  @Test
  void survivesTheWaysThatSpreadsheetsSave() throws IOException {
    for (char delimiter : ",;\t".toCharArray()) {
      CSVFormat format = CSVFormat.DEFAULT.builder().setDelimiter(delimiter).get();
      StringBuilder text = new StringBuilder("sep=" + delimiter + "\n");
      String edited = RELEASED.replace("samples_ns", "Samples ns").replace(",2,", ",2.0,");
      for (CSVRecord row : CSVFormat.DEFAULT.parse(new StringReader(edited))) {
        List<String> cells = new ArrayList<>(row.toList());
        Collections.rotate(cells, -4);
        text.append(format.format(cells.toArray())).append('\n');
      }
      assertReads(text.append(format.format("", "", "")).toString().getBytes(UTF_8));
    }
  }

  @Test
  void aRefusalNamesItsCause() {
    String row = RELEASED.substring(RELEASED.indexOf('\n') + 1);
    Map.of(
            "",
            "it is empty",
            "<html>\"",
            "no column named samples_ns",
            RELEASED.replace("cores", "cpus"),
            "no column named cores",
            RELEASED.replace(row, ""),
            "no rows",
            RELEASED + row,
            "row 3 has 'HarnessTest.example' under benchmark; an earlier row",
            RELEASED.replace("\n1,", "\n2,"),
            "reads only format 1",
            "Title\n" + RELEASED.replace("2.25", "-1"),
            "row 3 has '-1' under samples_ns",
            RELEASED.replace("1.50 2.25", "\"1,500\""),
            "'1,500' under samples_ns; write a number",
            RELEASED.replace(",2,", ",2e9,"),
            "'2e9' under cores",
            RELEASED.replace(",today,briefly", ""),
            "row 2 ends before the column date")
        .forEach(
            (text, cause) ->
                assertThatThrownBy(() -> read(text.getBytes(UTF_8)))
                    .isInstanceOf(IllegalArgumentException.class)
                    .hasMessageContainingAll(cause, "Give the CSV file that this command wrote"));
  }
}
