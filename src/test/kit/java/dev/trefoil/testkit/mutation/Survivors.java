package dev.trefoil.testkit.mutation;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Prints a run's outcomes by package, and fails if a guarded class has unexplained survivors. */
public final class Survivors {
  private Survivors() {}

  /** Takes the paths of PIT's {@code mutations.csv} and of the reasons. */
  public static void main(String[] args) throws IOException {
    List<Mutant> mutants =
        Files.readAllLines(Path.of(args[0])).stream().map(Mutant::parse).toList();
    Reasons reasons = new Reasons(Files.readAllLines(Path.of(args[1])));
    mutants.stream()
        .collect(
            Collectors.groupingBy(
                mutant -> mutant.type().substring(0, mutant.type().lastIndexOf('.')),
                TreeMap::new,
                Collectors.groupingBy(Mutant::outcome, TreeMap::new, Collectors.counting())))
        .forEach((name, counts) -> System.out.printf("%-20s %s%n", name, counts));

    List<String> faults = new ArrayList<>(reasons.unexplained(mutants));
    for (String type : reasons.guarded()) {
      if (Survivors.class.getResource("/dev/trefoil/" + type.replace('.', '/') + ".class")
          == null) {
        faults.add(type + ": there is no such class");
      }
    }
    if (!faults.isEmpty()) {
      throw new IllegalStateException(
          "add a test, or change " + args[1] + ", for:\n" + String.join("\n", faults) + "\n");
    }
  }
}
