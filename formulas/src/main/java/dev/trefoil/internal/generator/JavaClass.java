package dev.trefoil.internal.generator;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** The source of one generated class. */
final class JavaClass {
  private final String packageName;
  private final String name;
  private final String head;
  private final Set<String> fields = new LinkedHashSet<>();
  private final Map<String, String> constants = new HashMap<>();
  private final StringBuilder methods = new StringBuilder();

  /** The head is all from the imports to the opening brace, with %s for the class's name. */
  JavaClass(String packageName, String name, String head) {
    this.packageName = packageName;
    this.name = name;
    this.head = head.replace("%s", name);
  }

  String name() {
    return name;
  }

  /** Declares a field, unless it is there already. */
  void field(String declaration) {
    fields.add("  " + declaration + ";\n");
  }

  /** Returns the name of a static field with this value. */
  String constant(String type, String value) {
    String field = constants.computeIfAbsent(value, unused -> "K" + constants.size());
    field("private static final " + type + " " + field + " = " + value);
    return field;
  }

  void method(String signature, String body) {
    methods.append("\n  ").append(signature).append(" {\n").append(body).append("  }\n");
  }

  /** Adds a public method that returns one expression. */
  void getter(String signature, Object value) {
    method("public " + signature, "    return " + value + ";\n");
  }

  static String bigInteger(BigInteger value) {
    return "new java.math.BigInteger(\"" + value.toString(16) + "\", 16)";
  }

  String path() {
    return packageName.replace('.', '/') + "/" + name + ".java";
  }

  @Override
  public String toString() {
    return "// Written by dev.trefoil.internal.generator. Edit the generator, not this file.\n"
        + ("package " + packageName + ";\n\n" + head + " {\n")
        + String.join("", fields)
        + methods
        + "}\n";
  }
}
