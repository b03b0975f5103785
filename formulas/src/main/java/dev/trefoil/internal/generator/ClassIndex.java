package dev.trefoil.internal.generator;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes a class that finds generated classes by the numbers that they were written for. */
final class ClassIndex {
  private final List<JavaClass> classes;
  private final JavaClass index;
  private final Map<String, Code> cases = new LinkedHashMap<>();

  /** Every class that is added joins the list, and so does the index. */
  ClassIndex(List<JavaClass> classes, String packageName, String name) {
    this.classes = classes;
    index =
        new JavaClass(
            packageName,
            name,
            "/** Finds generated code by its numbers, in hexadecimal. */\nfinal class %s");
    classes.add(index);
  }

  /** Each class is reached through a factory, so that only the wanted one is loaded. */
  void add(String supertype, String finder, JavaClass type, BigInteger... key) {
    classes.add(type);
    type.method("static " + supertype + " create()", "    return new " + type.name() + "();\n");
    String numbers = Arrays.stream(key).map(n -> n.toString(16)).collect(Collectors.joining(" "));
    cases
        .computeIfAbsent(
            "static " + supertype + " " + finder + "(String key)", unused -> new Code())
        .line("  case \"%s\" -> %s.create();".formatted(numbers, type.name()));
  }

  void finish() {
    cases.forEach(
        (signature, lines) ->
            index.method(
                signature,
                "    return switch (key) {\n" + lines + "      default -> null;\n    };\n"));
  }
}
