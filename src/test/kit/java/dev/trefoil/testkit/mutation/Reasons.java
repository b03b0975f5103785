package dev.trefoil.testkit.mutation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The classes in which no mutant may live unexplained, and how many may live where. */
final class Reasons {
  private static final Pattern CLASS = Pattern.compile("[a-z.]+\\.[A-Z]\\w*( \\w+)*");
  private static final Pattern REASON = Pattern.compile(" +(\\w+) +([a-z]+) +(\\d+) +\\S.*");

  /** Each class with the methods that are guarded, or with none if all are. */
  private final Map<String, List<String>> guarded = new TreeMap<>();

  private final Map<String, Integer> allowed = new HashMap<>();

  /** Reads lines that each name a class, or give a reason for the class above them. */
  Reasons(List<String> lines) {
    String type = "";
    for (String line : lines) {
      Matcher reason = REASON.matcher(line);
      if (CLASS.matcher(line).matches()) {
        List<String> words = List.of(line.split(" ", -1));
        type = words.get(0);
        guarded.put(type, words.subList(1, words.size()));
      } else if (reason.matches() && !guarded.isEmpty()) {
        String key = String.join(" ", type, reason.group(1), reason.group(2));
        allowed.merge(key, Integer.parseInt(reason.group(3)), Integer::sum);
      } else if (!line.isBlank() && !line.startsWith("#")) {
        throw new IllegalArgumentException(
            "neither a class nor an indented 'METHOD CHANGE COUNT REASON': " + line);
      }
    }
  }

  List<String> guarded() {
    return List.copyOf(guarded.keySet());
  }

  private boolean guards(Mutant mutant) {
    List<String> methods = guarded.get(mutant.type());
    return methods != null && (methods.isEmpty() || methods.contains(mutant.method()));
  }

  /** Describes each place in a guarded class where more mutants live than are explained. */
  List<String> unexplained(List<Mutant> mutants) {
    Map<String, List<Integer>> living =
        mutants.stream()
            .filter(mutant -> mutant.lives() && guards(mutant))
            .collect(
                Collectors.groupingBy(
                    Mutant::key,
                    TreeMap::new,
                    Collectors.mapping(Mutant::line, Collectors.toList())));
    List<String> places = new ArrayList<>();
    living.forEach(
        (key, lines) -> {
          int explained = allowed.getOrDefault(key, 0);
          if (lines.size() > explained) {
            places.add(key + ": alive at lines " + lines + ", " + explained + " explained");
          }
        });
    return places;
  }
}
