package dev.trefoil.system.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.system.launcher.Archive;
import dev.trefoil.system.launcher.Bash;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** A program made of a page's Java examples, with the lines that it is said to print. */
record JavaProgram(String name, String source, List<String> prints, boolean runs) {
  private static final String LIBRARY = "lib/target/trefoil-lib.jar";
  private static final Pattern CLASS = Pattern.compile("(?m)^public (?:final )?class (\\w+)");
  private static final Pattern RESULT = Pattern.compile("(.*?)\\s*// => (.*?)\\s*");
  private static final Pattern VARIABLE = Pattern.compile("(\\w+) =\\s");
  private static final String JDK =
      "java.io java.math java.nio.charset java.nio.file java.security java.security.interfaces"
          + " java.security.spec java.time java.util java.util.stream javax.crypto"
          + " javax.crypto.spec";

  /** Returns each whole program, and one more that joins all the other blocks. */
  static List<JavaProgram> of(List<Example> examples, Path folder) throws IOException {
    List<JavaProgram> programs = new ArrayList<>();
    StringBuilder imports = new StringBuilder(imports(folder.resolve(LIBRARY)));
    StringBuilder body = new StringBuilder();
    for (Example example : examples) {
      Matcher whole = CLASS.matcher(example.code());
      if (whole.find()) {
        programs.add(checked(whole.group(1), example.code(), example.runs()));
        continue;
      }
      StringBuilder statements = new StringBuilder();
      for (String line : example.code().split("\n")) {
        (line.startsWith("import ") ? imports : statements).append(line).append('\n');
      }
      body.append(example.runs() ? statements : "if (false) {\n" + unchecked(statements) + "}\n");
    }
    if (!body.isEmpty()) {
      String main = "%sclass Page {\npublic static void main(String[] $) throws Exception {\n%s}}";
      programs.add(checked("Page", main.formatted(imports, body), true));
    }
    return programs;
  }

  private static String unchecked(CharSequence code) {
    return code.toString().replace("// =>", "//");
  }

  /** Imports our classes by name, so that they win over the JDK's, such as its EllipticCurve. */
  private static String imports(Path library) throws IOException {
    var module = ModuleFinder.of(library).find("dev.trefoil").orElseThrow();
    List<String> names = new ArrayList<>();
    Stream.of(JDK.split(" ")).forEach(name -> names.add(name + ".*"));
    try (ModuleReader jar = module.open()) {
      List<String> files = jar.list().map(file -> file.replace('/', '.')).toList();
      for (var export : module.descriptor().exports()) {
        files.stream()
            .filter(file -> file.matches(Pattern.quote(export.source()) + "\\.\\w+\\.class"))
            .map(file -> file.replaceFirst("\\.class$", ""))
            .filter(JavaProgram::isPublic)
            .forEach(names::add);
      }
    }
    return "import " + String.join("; import ", names) + ";\n";
  }

  private static boolean isPublic(String className) {
    return Modifier.isPublic(
        Class.forName(JavaProgram.class.getModule(), className).getModifiers());
  }

  private static JavaProgram checked(String name, String code, boolean runs) {
    StringBuilder source = new StringBuilder();
    List<String> prints = new ArrayList<>();
    for (String line : code.split("\n")) {
      Matcher result = RESULT.matcher(line);
      if (!result.matches()) {
        source.append(line);
      } else if (line.contains("System.out.print")) {
        source.append(line);
        prints.add(result.group(2));
      } else {
        source.append(result.group(1));
        source.append(comparison(lastVariableIn(source), result.group(2)));
      }
      source.append('\n');
    }
    return new JavaProgram(name, source.toString(), prints, runs);
  }

  private static String lastVariableIn(CharSequence source) {
    return VARIABLE.matcher(source).results().reduce((a, b) -> b).orElseThrow().group(1);
  }

  private static String comparison(String variable, String expected) {
    return " if (!(\"\" + %s).equals(\"%s\")) throw new AssertionError(\"%1$s is \" + %1$s);"
        .formatted(variable, expected.replace("\\", "\\\\").replace("\"", "\\\""));
  }

  Path saveIn(Path folder) throws IOException {
    return Files.writeString(folder.resolve(name + ".java"), source);
  }

  /** The library goes on the module path, so that only its exported packages can be seen. */
  void compileAndRun(Bash bash) throws IOException, InterruptedException {
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    Path classes = Files.createDirectories(bash.folder().resolve("classes"));
    String[] options = {
      "--release=17",
      "-encoding",
      "UTF-8",
      "--add-modules=dev.trefoil",
      "--module-path=" + bash.folder().resolve(LIBRARY),
      "--class-path=" + classes,
      "-d",
      classes.toString(),
      saveIn(bash.folder()).toString()
    };
    int exit = ToolProvider.getSystemJavaCompiler().run(null, errors, errors, options);
    assertThat(exit).as("javac:%n%s", errors.toString(StandardCharsets.UTF_8)).isZero();
    if (runs) {
      String java = "java %s -Duser.home=\"$HOME\" -p %s --add-modules dev.trefoil -cp classes %s";
      List<String> lines =
          bash.output(java.formatted(Archive.QUICK_START, LIBRARY, name)).lines().toList();
      if (!prints.isEmpty()) {
        assertThat(lines).containsSubsequence(prints);
      }
    }
  }
}
