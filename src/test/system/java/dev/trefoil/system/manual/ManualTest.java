package dev.trefoil.system.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.dist.CommandTree;
import dev.trefoil.system.launcher.Archive;
import dev.trefoil.system.launcher.Bash;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

/** Follows each page as a reader would, with the archive's launcher and jars. */
class ManualTest {
  private static final Path ROOT = Path.of(System.getProperty("trefoil.root"));
  private static final CommandLine TREFOIL = CommandTree.build();
  private static final Map<String, String> LIKE_A_CLONE =
      Map.of(
          "trefoil", "bin/trefoil",
          "lib/target/trefoil-lib.jar", "lib/trefoil-lib.jar",
          "cli/target/trefoil.jar", "lib/trefoil.jar",
          "jmh/target/benchmarks.jar", "lib/benchmarks.jar",
          "docs", "docs");

  @TempDir static Path temporary;
  private static Archive archive;

  @BeforeAll
  static void unpack() throws Exception {
    archive = Archive.unpackIn(temporary);
  }

  /** All pages, or those whose paths contain {@code -Dpage=NAME}. Examples need Maven. */
  static List<String> pages() throws IOException {
    try (Stream<Path> files = Stream.concat(Files.list(ROOT), Files.walk(ROOT.resolve("docs")))) {
      return files
          .filter(file -> !file.startsWith(ROOT.resolve("docs/examples")))
          .map(file -> ROOT.relativize(file).toString())
          .filter(name -> name.endsWith(".md") && name.contains(System.getProperty("page", "")))
          .sorted()
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void itsExamplesWork(String page) throws IOException {
    String markdown = Files.readString(ROOT.resolve(page));
    assertThatCode(() -> follow(markdown)).as(page).doesNotThrowAnyException();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "```sh~false~true~```                                    | FAILED: false",
        "```sh~echo 4 # => 5~```                                 | FAILED to print: 5",
        "```sh~true # => exit 1~```                              | FAILED: test",
        "```sh~echo drop.example.org~```                         | reaches outside",
        "<!-- not run: slow -->~```sh~./trefoil bench peers --fast~``` | --fast",
        "<!-- not run: slow -->~```sh~x=$(trefoil lab fcator 1)~```    | fcator",
        "Text.~~    trefoil demo                                 | belongs in an sh block",
        "```java~int sum = 2 + 2; // => 5~```                    | sum is 4",
        "```java~System.out.println(4); // => 5~```              | subsequence",
        "<!-- not run: slow -->~```java~import dev.trefoil.internal.weierstrass.*;~int i;~``` | is not visible",
      })
  void aWrongExampleFails(String page, String complaint) {
    assertThatThrownBy(() -> follow(page.replace('~', '\n'))).hasMessageContaining(complaint);
  }

  private static void follow(String markdown) throws Exception {
    List<Example> examples = Example.in(markdown);
    examples.forEach(ManualTest::parseCommands);

    Bash reader = newReader();
    List<JavaProgram> programs =
        JavaProgram.of(examples.stream().filter(each -> each.is("java")).toList(), reader.folder());
    for (JavaProgram program : programs) {
      program.saveIn(reader.folder());
    }
    reader.output(
        ShellScript.of(examples.stream().filter(each -> each.is("sh") && each.runs()).toList()));
    for (JavaProgram program : programs) {
      program.compileAndRun(reader);
    }
  }

  /** Gives the command line what is not run: marked blocks, and systemd's units. */
  private static void parseCommands(Example example) {
    List<List<String>> commands = TrefoilCommands.in(example.code());
    if (example.is("")) {
      assertThat(commands).as("a command belongs in an sh block").isEmpty();
    } else if (example.is("ini") || (example.is("sh") && !example.runs())) {
      commands.forEach(words -> TREFOIL.parseArgs(words.toArray(String[]::new)));
    }
  }

  private static Bash newReader() throws IOException {
    Path home = Files.createTempDirectory(temporary, "home");
    Path folder = home.resolve("work");
    for (var link : LIKE_A_CLONE.entrySet()) {
      Path path = folder.resolve(link.getKey());
      Files.createDirectories(path.getParent());
      Files.createSymbolicLink(path, archive.root().resolve(link.getValue()));
    }
    Map<String, String> environment = archive.environment();
    environment.put("HOME", home.toString());
    environment.put("LC_ALL", "C.UTF-8");
    environment.merge("TREFOIL_JAVA_OPTS", " -Duser.home=" + home, String::concat);
    return new Bash(folder, environment);
  }
}
