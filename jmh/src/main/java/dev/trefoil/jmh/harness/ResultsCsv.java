package dev.trefoil.jmh.harness;

import static java.util.stream.Collectors.joining;

import dev.trefoil.internal.io.SavedText;
import dev.trefoil.support.figures.Figures;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** Raw results as CSV: a row for each case, with every sample, and the machine on each row. */
public final class ResultsCsv {
  static final int VERSION = 1;

  /** A full run writes about a fiftieth of this. */
  private static final int MAX_BYTES = 16 << 20;

  static final String HEADER =
      "format,benchmark,parameters,mean_ns,error_95_ns,samples_ns,counters,"
          + "processor,cores,java,system,date,method";

  private ResultsCsv() {}

  /** Returns the file's text. */
  public static String format(Results results) throws IOException {
    StringBuilder text = new StringBuilder(HEADER + "\r\n");
    Machine machine = results.machine();
    try (CSVPrinter csv = new CSVPrinter(text, CSVFormat.DEFAULT)) {
      for (Map.Entry<Case, Result> row : results.all().entrySet()) {
        Result result = row.getValue();
        csv.printRecord(
            VERSION,
            row.getKey().benchmark(),
            pairs(row.getKey().parameters()),
            decimal(result.time().value()),
            decimal(result.time().error()),
            result.samples().stream().map(ResultsCsv::decimal).collect(joining(" ")),
            pairs(new TreeMap<>(result.counters())),
            machine.processor(),
            machine.cores(),
            machine.java(),
            machine.system(),
            machine.date(),
            results.method());
      }
    }
    return text.toString();
  }

  /**
   * Reads what {@link #format} wrote, also after an editor or a spreadsheet has saved it in its own
   * way.
   *
   * @throws IllegalArgumentException with the reason, if the file is something else
   */
  public static Results read(Path file) throws IOException {
    if (!Files.isReadable(file) || Files.isDirectory(file)) {
      throw new IllegalArgumentException(file + " is not a file that can be read.");
    }
    try {
      return ResultsParser.parse(text(file));
    } catch (IllegalArgumentException | IOException | UncheckedIOException e) {
      throw new IllegalArgumentException(
          "Cannot read %s: %s. Give the CSV file that this command wrote."
              .formatted(file, e.getMessage()),
          e);
    }
  }

  private static String text(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw new IllegalArgumentException("it is larger than the limit of 16 MiB");
      }
      return SavedText.decode(bytes);
    }
  }

  private static String pairs(Map<String, ?> values) {
    return values.entrySet().stream()
        .map(pair -> pair.getKey() + "=" + pair.getValue())
        .collect(joining(";"));
  }

  private static String decimal(double value) {
    return Double.isNaN(value) ? "" : Figures.fixed(2, value);
  }
}
