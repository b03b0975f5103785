package dev.trefoil.internal.generator;

import java.math.BigInteger;

/** The frame of generated source files. */
final class JavaText {
  private JavaText() {}

  static String file(String packageName, String rest) {
    return "// Written by dev.trefoil.internal.generator. Edit the generator, not this file.\npackage "
        + packageName
        + ";\n\n"
        + rest;
  }

  static String method(String signature, String body) {
    return "\n  " + signature + " {\n" + body + "  }\n";
  }

  static String override(String signature, String body) {
    return "\n  @Override" + method("public " + signature, body);
  }

  /** Returns a method that returns one expression. */
  static String getter(String signature, Object value) {
    return override(signature, "    return " + value + ";\n");
  }

  static String bigInteger(BigInteger value) {
    return "new BigInteger(\"" + value.toString(16) + "\", 16)";
  }
}
