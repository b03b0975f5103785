package dev.trefoil.jmh.harness;

import static java.util.stream.Collectors.joining;

import dev.trefoil.text.SavedText;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.CSVRecord;

/** Raw results as CSV: a row for each case, with every sample, and the machine on each row. */
public final class ResultsCsv {
  private static final String VERSION = "1";

  /** A full run writes about a fiftieth of this. */
  private static final int MAX_BYTES = 16 << 20;

  private static final String HEADER =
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
   * Reads what {@link #format} wrote, also after an editor has saved it in its own way.
   *
   * @throws IllegalArgumentException with the reason, if the file is something else
   */
  public static Results read(Path file) throws IOException {
    if (!Files.isReadable(file) || Files.isDirectory(file)) {
      throw new IllegalArgumentException(file + " is not a file that can be read.");
    }
    CSVFormat format =
        CSVFormat.DEFAULT
            .builder()
            .setHeader()
            .setAllowMissingColumnNames(true)
            .setTrim(true)
            .get();
    try (CSVParser parser = CSVParser.parse(text(file), format)) {
      List<CSVRecord> rows = parser.stream().filter(row -> !row.get(0).isEmpty()).toList();
      if (rows.isEmpty() || !parser.getHeaderNames().containsAll(List.of(HEADER.split(",", -1)))) {
        throw new IllegalArgumentException("its columns or rows are missing");
      }
      return parse(rows);
    } catch (IllegalArgumentException | IOException | UncheckedIOException e) {
      throw new IllegalArgumentException(
          "Cannot read %s (%s). Give the CSV file that this command wrote."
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
      return SavedText.decode(bytes).strip();
    }
  }

  private static Results parse(List<CSVRecord> rows) {
    CSVRecord first = rows.get(0);
    int cores = Integer.parseInt(first.get("cores"));
    if (cores < 1) {
      throw new IllegalArgumentException("a machine has at least one core");
    }
    Machine machine =
        new Machine(
            first.get("processor"),
            cores,
            first.get("java"),
            first.get("system"),
            first.get("date"));
    Results results = new Results(machine, first.get("method"));
    for (CSVRecord row : rows) {
      if (!row.get("format").equals(VERSION)) {
        throw new IllegalArgumentException("this Trefoil reads only format " + VERSION);
      }
      List<Double> samples =
          Arrays.stream(row.get("samples_ns").split(" +")).map(Double::valueOf).toList();
      if (!samples.stream().allMatch(sample -> sample > 0 && Double.isFinite(sample))) {
        throw new IllegalArgumentException("row " + row.getRecordNumber() + " has a wrong time");
      }
      Map<String, Double> counters = new HashMap<>();
      pairs(row.get("counters"))
          .forEach((name, value) -> counters.put(name, Double.valueOf(value)));
      results.add(
          new Case(row.get("benchmark"), pairs(row.get("parameters"))),
          new Result(samples, counters));
    }
    return results;
  }

  private static String pairs(Map<String, ?> values) {
    return values.entrySet().stream()
        .map(pair -> pair.getKey() + "=" + pair.getValue())
        .collect(joining(";"));
  }

  private static Map<String, String> pairs(String text) {
    Map<String, String> values = new LinkedHashMap<>();
    for (String pair : text.split(";", -1)) {
      String[] parts = pair.split("=", 2);
      if (parts.length == 2) {
        values.put(parts[0], parts[1]);
      }
    }
    return values;
  }

  private static String decimal(double value) {
    return Double.isNaN(value) ? "" : String.format(Locale.ROOT, "%.2f", value);
  }
}
