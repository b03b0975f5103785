package dev.trefoil.jmh.harness;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * Reads the text of a {@link ResultsCsv}. Its columns may be in any order, and separated by commas,
 * semicolons or tabs. Lines above the header are skipped, and so are rows of fewer than two cells.
 */
final class ResultsParser {
  private static final Pattern HEADER_MARK =
      Pattern.compile("(?i)([,;\\t])[ \"]{0,9}samples[_ ]ns|samples[_ ]ns[ \"]{0,9}([,;\\t])");
  private static final List<String> DERIVED_COLUMNS = List.of("mean_ns", "error_95_ns");
  private static final int MAX_CORES = 65_536;
  private static final int LONGEST_QUOTE = 30;

  private final Map<String, Integer> columns = new HashMap<>();
  private final long linesAbove;

  private ResultsParser(CSVRecord header, long linesAbove) {
    this.linesAbove = linesAbove;
    for (int i = 0; i < header.size(); i++) {
      columns.putIfAbsent(header.get(i).toLowerCase(Locale.ROOT).replace(' ', '_'), i);
    }
    for (String name : ResultsCsv.HEADER.split(",", -1)) {
      if (!columns.containsKey(name) && !DERIVED_COLUMNS.contains(name)) {
        throw new IllegalArgumentException("it has no column named " + name);
      }
    }
  }

  /** Throws {@link IllegalArgumentException} with the row and the value that are wrong. */
  static Results parse(String saved) throws IOException {
    String text = saved.replace("\r\n", "\n").replace('\r', '\n');
    Matcher mark = HEADER_MARK.matcher(text);
    if (!mark.find()) {
      throw new IllegalArgumentException(
          text.isBlank() ? "it is empty" : "it has no column named samples_ns");
    }
    int start = text.lastIndexOf('\n', mark.start()) + 1;
    String delimiter = mark.group(1) != null ? mark.group(1) : mark.group(2);
    CSVFormat format =
        CSVFormat.DEFAULT
            .builder()
            .setDelimiter(delimiter)
            .setTrim(true)
            .setIgnoreEmptyLines(false)
            .get();
    try (CSVParser parser = CSVParser.parse(text.substring(start), format)) {
      Iterator<CSVRecord> rows = parser.iterator();
      return new ResultsParser(rows.next(), text.substring(0, start).lines().count()).results(rows);
    }
  }

  private Results results(Iterator<CSVRecord> rows) {
    Results results = null;
    while (rows.hasNext()) {
      CSVRecord row = rows.next();
      if (row.stream().filter(cell -> !cell.isEmpty()).count() < 2) {
        continue;
      }
      if (number(row, "format", cell(row, "format")) != ResultsCsv.VERSION) {
        throw wrong(
            row,
            "format",
            cell(row, "format"),
            "this Trefoil reads only format " + ResultsCsv.VERSION);
      }
      if (results == null) {
        results = new Results(machine(row), cell(row, "method"));
      }
      Case timed = new Case(cell(row, "benchmark"), pairs(cell(row, "parameters")));
      if (results.find(timed).isPresent()) {
        throw wrong(row, "benchmark", timed.benchmark(), "an earlier row has the same case");
      }
      results.add(timed, result(row));
    }
    if (results == null) {
      throw new IllegalArgumentException("it has no rows under its header");
    }
    return results;
  }

  private Machine machine(CSVRecord row) {
    double cores = number(row, "cores", cell(row, "cores"));
    if (!(cores >= 1 && cores <= MAX_CORES) || cores != Math.rint(cores)) {
      throw wrong(
          row, "cores", cell(row, "cores"), "it must be a whole number from 1 to " + MAX_CORES);
    }
    return new Machine(
        cell(row, "processor"),
        (int) cores,
        cell(row, "java"),
        cell(row, "system"),
        cell(row, "date"));
  }

  private Result result(CSVRecord row) {
    List<Double> samples = new ArrayList<>();
    for (String text : cell(row, "samples_ns").split("\\h+", -1)) {
      double sample = number(row, "samples_ns", text);
      if (!(sample > 0 && Double.isFinite(sample))) {
        throw wrong(row, "samples_ns", text, "a time must be positive");
      }
      samples.add(sample);
    }
    Map<String, Double> counters = new HashMap<>();
    pairs(cell(row, "counters"))
        .forEach((name, text) -> counters.put(name, number(row, "counters", text)));
    return new Result(samples, counters);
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

  private String cell(CSVRecord row, String column) {
    int index = Objects.requireNonNull(columns.get(column));
    if (index >= row.size()) {
      throw new IllegalArgumentException(place(row) + " ends before the column " + column);
    }
    return row.get(index);
  }

  /** A comma could be a decimal mark or could group thousands, so it is refused. */
  private double number(CSVRecord row, String column, String text) {
    try {
      return Double.parseDouble(text);
    } catch (NumberFormatException e) {
      throw wrong(row, column, text, "write a number like 1234.5");
    }
  }

  private IllegalArgumentException wrong(CSVRecord row, String column, String text, String why) {
    String quote = text.length() <= LONGEST_QUOTE ? text : text.substring(0, LONGEST_QUOTE) + "…";
    return new IllegalArgumentException(
        "%s has '%s' under %s; %s".formatted(place(row), quote, column, why));
  }

  private String place(CSVRecord row) {
    return "row " + (linesAbove + row.getRecordNumber());
  }
}
