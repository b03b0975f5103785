package dev.trefoil.cli.messaging;

import com.google.gson.stream.JsonWriter;
import dev.trefoil.cli.frame.SafeText;
import dev.trefoil.cli.frame.Terminal;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.function.Function;
import picocli.CommandLine.Option;

/** Prints a list as a table, or with {@code --json} as an array with one object a line. */
public final class ListPrinter {
  /** Writes the members of one item's object. */
  public interface Members<T> {
    void write(T item, JsonWriter json) throws IOException;
  }

  /** How one kind of item is listed. Text of any length belongs in the last column. */
  public record ListFormat<T>(
      List<String> headings, Function<T, List<String>> cells, Members<T> members) {}

  @Option(names = "--json", description = "Print JSON.")
  private boolean json;

  public boolean isJson() {
    return json;
  }

  /** Prints the items. An empty table is only a hint on standard error. */
  public <T> void print(Terminal terminal, List<T> items, ListFormat<T> layout, String whenEmpty)
      throws IOException {
    PrintWriter out = terminal.out();
    if (json) {
      String separator = "\n";
      out.print('[');
      for (T item : items) {
        out.print(separator + object(item, layout.members()));
        separator = ",\n";
      }
      out.println(items.isEmpty() ? "]" : "\n]");
    } else if (items.isEmpty()) {
      terminal.err().println(whenEmpty);
    } else {
      table(out, layout.headings(), items.stream().map(layout.cells()).toList());
    }
  }

  /** Returns one object. The escapes that keep it safe on a terminal are JSON's too. */
  public static <T> String object(T item, Members<T> members) throws IOException {
    StringWriter text = new StringWriter();
    JsonWriter json = new JsonWriter(text);
    members.write(item, json.beginObject());
    json.endObject();
    return SafeText.line(text.toString());
  }

  /** Prints rows under their headings, in columns. */
  static void table(PrintWriter out, List<String> headings, List<List<String>> cells) {
    List<List<String>> rows =
        cells.stream().map(row -> row.stream().map(SafeText::line).toList()).toList();
    int[] widths = headings.stream().mapToInt(String::length).toArray();
    for (List<String> row : rows) {
      for (int i = 0; i < widths.length; i++) {
        widths[i] = Math.max(widths[i], row.get(i).length());
      }
    }
    out.print(line(headings, widths));
    rows.forEach(row -> out.print(line(row, widths)));
    out.flush();
  }

  private static String line(List<String> cells, int[] widths) {
    StringBuilder line = new StringBuilder();
    for (int i = 0; i < widths.length - 1; i++) {
      line.append(cells.get(i)).append(" ".repeat(widths[i] - cells.get(i).length() + 2));
    }
    return line.append(cells.get(widths.length - 1)).toString().stripTrailing() + "\n";
  }
}
