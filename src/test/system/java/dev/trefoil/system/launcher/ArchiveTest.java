package dev.trefoil.system.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.system.launcher.Bash.Result;
import dev.trefoil.testkit.Needs;
import java.io.IOException;
import java.lang.module.ModuleDescriptor.Exports;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The archive, unpacked far from the project, for a user whose Maven always fails. */
class ArchiveTest {
  @TempDir static Path folder;
  private static Path root;
  private static Bash user;

  @BeforeAll
  static void unpack() throws Exception {
    Archive archive = Archive.unpackIn(folder);
    root = archive.root();
    Path bin = Files.createDirectory(folder.resolve("bin"));
    Files.createSymbolicLink(bin.resolve("trefoil"), bin.relativize(root.resolve("bin/trefoil")));
    Files.writeString(bin.resolve("mvn"), "#!/bin/sh\nexit 1\n").toFile().setExecutable(true);
    Map<String, String> environment = archive.environment();
    environment.put("PATH", bin + ":" + System.getenv("PATH"));
    environment.put("ROOT", root.toString());
    user = new Bash(folder, environment);
  }

  private static List<String> entries(Path zip) throws IOException {
    try (ZipFile file = new ZipFile(zip.toFile())) {
      return file.stream().filter(entry -> !entry.isDirectory()).map(ZipEntry::getName).toList();
    }
  }

  private static List<String> matches(String regex, String text) {
    return Pattern.compile(regex).matcher(text).results().map(match -> match.group(1)).toList();
  }

  @Test
  void itRunsTheDemoThroughALink() throws Exception {
    assertThat(user.output("trefoil --version").strip()).isEqualTo(Archive.NAME.replace('-', ' '));
    assertThat(user.output("echo 1 > 'a file'; trefoil demo --headless 'a file'"))
        .contains("a file")
        .containsIgnoringCase("receipt");
  }

  @Test
  void itRunsABenchmarkInForkedJvms() throws Exception {
    String table =
        user.output(
            "trefoil bench peers --curve P-256 --operation sign --provider trefoil,bc"
                + " --forks 1 --warmups 1 --iterations 2 --millis 10");
    assertThat(table).contains("Bouncy Castle").containsPattern("P-256 .*\\d");
  }

  @Test
  void aCopiedLauncherSaysWhatIsWrong() throws Exception {
    Result result = user.run("cp \"$ROOT/bin/trefoil\" copy; ./copy demo");
    assertThat(result.err()).contains("link to it instead of copying it");
    assertThat(result.exit()).isEqualTo(2);
  }

  @Test
  void bashCompletesCommandsAndOptions() throws Exception {
    String script =
        """
        source "$ROOT/completion/trefoil.bash"
        for COMP_LINE in 'trefoil keyg' 'trefoil keygen --cu' 'trefoil lab fac' \\
            'trefoil bench pee' 'trefoil bench peers --prov'; do
          read -r -a COMP_WORDS <<<"$COMP_LINE"
          COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
          _complete_trefoil
          echo "${COMPREPLY[*]}"
        done
        """;
    assertThat(user.run(script).out().lines())
        .containsExactly("keygen", "--curve", "factor", "peers", "--provider");
  }

  @Test
  void zshLoadsTheCompletion() throws Exception {
    Needs.program("zsh");
    String script = "source $ROOT/completion/trefoil.bash; print $_comps[trefoil]";
    assertThat(user.output("HOME=$PWD zsh -f -c 'autoload compinit; compinit -u; " + script + "'"))
        .contains("_complete_trefoil");
  }

  @Test
  void theZipHoldsTheSameFiles() throws IOException {
    try (Stream<Path> files = Files.walk(root)) {
      assertThat(files.filter(Files::isRegularFile).map(root.getParent()::relativize))
          .map(Path::toString)
          .containsExactlyInAnyOrderElementsOf(entries(Archive.file(".zip")))
          .contains(
              Archive.NAME + "/docs/guide/commands.md",
              Archive.NAME + "/docs/examples/maven/pom.xml");
    }
    assertThat(root.resolve("bin/trefoil.cmd")).content().doesNotContainPattern("[^\r]\n");
  }

  @Test
  void everyBundledLibraryHasItsNotice() throws IOException {
    String notices = Files.readString(root.resolve("THIRD-PARTY.md"));
    assertThat(matches("]\\((licenses/[^)]+)\\)", notices))
        .isNotEmpty()
        .allSatisfy(link -> assertThat(root.resolve(link)).exists());
    List<String> known = matches("\\| `([a-z0-9.]+)` \\| [^|]+ \\| \\[", notices);
    for (String jar : List.of("lib/trefoil.jar", "lib/benchmarks.jar")) {
      assertThat(entries(root.resolve(jar)))
          .filteredOn(name -> name.endsWith(".class") && !name.startsWith("dev/trefoil/"))
          .map(name -> name.replaceFirst("^META-INF/versions/\\d+/", "").replace('/', '.'))
          .allMatch(name -> known.stream().anyMatch(name::startsWith), "is in THIRD-PARTY.md");
    }
  }

  @Test
  void theSourcesJarHoldsTheSourceOfEachClass() throws IOException {
    List<String> sources = entries(root.resolve("lib/trefoil-lib-sources.jar"));
    assertThat(entries(root.resolve("lib/trefoil-lib.jar")))
        .filteredOn(name -> name.matches("[^$]*\\.class"))
        .map(name -> name.replace(".class", ".java"))
        .isNotEmpty()
        .isSubsetOf(sources);
    assertThat(sources).noneMatch(name -> name.matches(".*(/generator/.*|\\.class)"));
  }

  @Test
  void theJavadocCoversExactlyTheExportedPackages() throws IOException {
    var module = ModuleFinder.of(root.resolve("lib/trefoil-lib.jar")).find("dev.trefoil");
    String pages = String.join("\n", entries(root.resolve("lib/trefoil-lib-javadoc.jar")));
    assertThat(matches("dev.trefoil/(.*)/package-summary.html", pages))
        .map(path -> path.replace('/', '.'))
        .containsExactlyInAnyOrderElementsOf(
            module.orElseThrow().descriptor().exports().stream().map(Exports::source).toList());
  }
}
