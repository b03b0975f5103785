package dev.trefoil.internal.constants;

import java.util.Arrays;
import java.util.Locale;

/** How the constants of an enum are spelled on a command line: {@code lopez-dahab}. */
public final class Choices {
  private Choices() {}

  /** Returns the constant's name in lower case, with hyphens. */
  public static String id(Enum<?> choice) {
    return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Finds a constant by its id, in any case, or throws an error that lists the choices. */
  public static <E extends Enum<E>> E named(String what, String name, E[] choices) {
    for (E choice : choices) {
      if (id(choice).equalsIgnoreCase(name.strip().replace('_', '-'))) {
        return choice;
      }
    }
    String known = String.join(", ", Arrays.stream(choices).map(Choices::id).toList());
    throw new IllegalArgumentException(
        "There is no " + what + " named '" + name + "'. Choose one of: " + known + ".");
  }
}
