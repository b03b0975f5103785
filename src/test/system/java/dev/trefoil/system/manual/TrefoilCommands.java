package dev.trefoil.system.manual;

import java.util.List;
import java.util.regex.Pattern;

/** Finds the {@code trefoil} commands in a script without running any of it. */
final class TrefoilCommands {
  private static final String WORD = "(?:'[^']*'|\"[^\"]*\"|[^\\s'\"|;&<>()])+";
  private static final String BEFORE = "(?:\\w+=\\S* +|sudo +(?:-u \\S+ +)?|time +|exec +)*";
  private static final Pattern COMMAND =
      Pattern.compile(
          "(?m)(?:(?:^|[|;&(]) *%s(?:\\S*/)?trefoil|-jar \\S*trefoil\\.jar)(?=((?: +(?!#|\\d>)%s)*)(?:[\\s|;&<>)]|$))"
              .formatted(BEFORE, WORD));

  private TrefoilCommands() {}

  /** Returns each command's arguments, without their quotes. Nothing is expanded. */
  static List<List<String>> in(String script) {
    return COMMAND
        .matcher(script.replace("\\\n", " "))
        .results()
        .map(command -> words(command.group(1)))
        .toList();
  }

  private static List<String> words(String arguments) {
    return Pattern.compile(WORD)
        .matcher(arguments)
        .results()
        .map(word -> word.group().replaceAll("'([^']*)'|\"([^\"]*)\"", "$1$2"))
        .toList();
  }
}
