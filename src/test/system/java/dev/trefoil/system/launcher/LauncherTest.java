package dev.trefoil.system.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.system.launcher.Bash.Result;
import dev.trefoil.testkit.Needs;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The real launcher and a real JVM, in a tiny project whose "Maven" only copies a jar. */
class LauncherTest {
  /** Stands in for the application. */
  public static final class Probe {
    public static void main(String[] args) throws IOException {
      boolean lanes = ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent();
      System.out.write((String.join("|", args) + " lanes=" + lanes).getBytes(UTF_8));
      System.out.flush();
      if (List.of(args).contains("wait")) {
        System.out.println(" pid=" + ProcessHandle.current().pid() + " in=" + System.in.read());
        System.in.read();
      }
      System.err.print("progress");
      System.exit(7);
    }
  }

  private final Map<String, String> environment = new HashMap<>();

  @TempDir Path folder;
  private Path tools;
  private Path source;
  private Path library;

  @BeforeEach
  void makeProject() throws IOException {
    tools = Files.createDirectory(folder.resolve("tools"));
    for (String tool :
        List.of(
            "bash cat cksum dirname find grep head locale mkdir readlink rm sed sort cp mv touch"
                .split(" "))) {
      Files.createSymbolicLink(tools.resolve(tool), Needs.program(tool));
    }
    Path project = folder.resolve("my project");
    Files.createDirectories(project.resolve("cli/target"));
    Files.createDirectories(project.resolve("jmh/target"));
    library = Files.createDirectories(project.resolve("lib/target")).resolve("trefoil-lib.jar");
    source = Files.createDirectories(project.resolve("cli/src/main")).resolve("Main.java");
    for (Path file : List.of(source, project.resolve("pom.xml"), project.resolve("cli/pom.xml"))) {
      Files.writeString(file, "1");
    }
    Path launcher = Path.of(System.getProperty("trefoil.root"), "trefoil");
    Files.copy(launcher, project.resolve("trefoil"), COPY_ATTRIBUTES);
    Files.createSymbolicLink(tools.resolve("trefoil"), Path.of("../my project/trefoil"));
    writeProbe(project.resolve("probe.jar"));
    maven(
        "echo noise; for jar in cli/target/trefoil jmh/target/benchmarks lib/target/trefoil-lib;"
            + " do cp probe.jar $jar.jar; done");
    environment.put("PATH", tools.toString());
    environment.put("JAVA_HOME", System.getProperty("java.home"));
  }

  /** JUnit warns about each link that leads out of a temporary folder. */
  @AfterEach
  void removeLinks() throws IOException {
    for (String tool : tools.toFile().list()) {
      Files.delete(tools.resolve(tool));
    }
  }

  private void maven(String script) throws IOException {
    Path mvn = Files.writeString(tools.resolve("mvn"), "#!/bin/sh\n" + script + "\n");
    assertThat(mvn.toFile().setExecutable(true)).isTrue();
  }

  private static void writeProbe(Path jar) throws IOException {
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, Probe.class.getName());
    String name = Probe.class.getName().replace('.', '/') + ".class";
    try (OutputStream file = Files.newOutputStream(jar);
        JarOutputStream out = new JarOutputStream(file, manifest)) {
      out.putNextEntry(new JarEntry(name));
      Probe.class.getResourceAsStream("/" + name).transferTo(out);
    }
  }

  /** Runs the launcher through a link, from another folder, in the C locale. */
  private Result trefoil(String words) throws Exception {
    return new Bash(folder, environment).run("trefoil " + words);
  }

  @Test
  void itBuildsOnlyWhenSourcesChangeAndKeepsTheBuildOffStandardOutput() throws Exception {
    Result first = trefoil("send 'two words' $'\\xd9\\x85\\xf0\\x9f\\x94\\x90'");
    assertThat(first.out()).isEqualTo("send|two words|م🔐 lanes=false");
    assertThat(first.err()).contains("building").doesNotContain("noise");

    Files.setLastModifiedTime(source, FileTime.fromMillis(System.currentTimeMillis() + 60_000));
    assertThat(trefoil("sign 1 2 3 4 5 6 7 8"))
        .isEqualTo(new Result(7, "sign|1|2|3|4|5|6|7|8 lanes=false", "progress"));

    Files.delete(library);
    assertThat(trefoil("demo").err()).contains("building");
    assertThat(library).exists();

    assertThat(trefoil("sign").err()).doesNotContain("building");
    Files.setLastModifiedTime(Files.writeString(source, "3"), FileTime.fromMillis(0));
    assertThat(trefoil("sign").err()).as("an edit with an old date").contains("building");

    Files.writeString(source, "2");
    maven("echo broken code; exit 1");
    Result failed = trefoil("demo");
    assertThat(failed.out()).isEmpty();
    assertThat(failed.err()).contains("broken code", "the build failed");
  }

  @ParameterizedTest
  @CsvSource({
    "demo, true",
    "client, true",
    "server --headless, true",
    "multiply --engine lanes 5, true",
    "send --engine=Lanes --text x, true",
    "send --text lanes, false",
    "client --headless, false",
    "server --help, false",
    "bench amdahl, false"
  })
  void onlyWhatCanUseLanesGetsThemAndNoWarningShows(String words, boolean lanes) throws Exception {
    Result result =
        new Bash(folder, environment).run("set -o pipefail; trefoil " + words + " 2>&1 | cat");
    assertThat(result.out()).endsWith("lanes=" + lanes + "progress").doesNotContain("WARNING");
    assertThat(result.exit()).isEqualTo(7);
  }

  @Test
  void withLanesTheJvmTakesTheScriptsPlaceItsInputAndItsSignals() throws Exception {
    ProcessBuilder builder =
        new ProcessBuilder(tools.resolve("trefoil").toString(), "server", "wait");
    builder.environment().putAll(environment);
    Process process = builder.start();
    try {
      process.getOutputStream().write('A');
      process.getOutputStream().flush();
      assertThat(process.inputReader().readLine()).endsWith("pid=" + process.pid() + " in=65");
      process.toHandle().destroy();
      assertThat(process.waitFor()).isEqualTo(128 + 15);
    } finally {
      process.destroyForcibly();
    }
  }

  @Test
  void itSaysWhatToInstall() throws Exception {
    Files.delete(tools.resolve("mvn"));
    assertThat(trefoil("demo").err()).contains("apt install maven");
    environment.remove("JAVA_HOME");
    Result result = trefoil("demo");
    assertThat(result.err()).contains("Install a JDK, 17 or later");
    assertThat(result.exit()).isEqualTo(2);
  }

  @Test
  void itRefusesAnOldJava() throws Exception {
    Path java = Files.createDirectories(folder.resolve("old/bin")).resolve("java");
    assertThat(Files.writeString(java, "#!/bin/sh\n").toFile().setExecutable(true)).isTrue();
    Files.writeString(folder.resolve("old/release"), "JAVA_VERSION=\"1.8.0_402\"\n");
    environment.put("JAVA_HOME", folder.resolve("old").toString());
    assertThat(trefoil("demo").err()).contains("this Java is too old");
  }
}
