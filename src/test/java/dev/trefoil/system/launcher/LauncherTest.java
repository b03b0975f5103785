package dev.trefoil.system.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static org.assertj.core.api.Assertions.assertThat;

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

/** The real launcher and a real JVM, in a tiny project whose "Maven" only copies a jar. */
class LauncherTest {
  private record Result(int exit, String out, String err) {}

  /** Stands in for the application. */
  public static final class Probe {
    public static void main(String[] args) throws IOException {
      boolean lanes = ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent();
      System.out.write((String.join("|", args) + " lanes=" + lanes).getBytes(UTF_8));
      System.out.flush();
      System.err.print("progress");
      System.exit(7);
    }
  }

  private final Map<String, String> environment = new HashMap<>();

  @TempDir Path folder;
  private Path tools;
  private Path source;

  @BeforeEach
  void makeProject() throws IOException {
    tools = Files.createDirectory(folder.resolve("tools"));
    for (String tool :
        List.of(
            "bash cat cksum dirname find grep head locale mkdir readlink rm sed sort cp"
                .split(" "))) {
      Files.createSymbolicLink(tools.resolve(tool), Needs.program(tool));
    }
    Path project = folder.resolve("my project");
    Files.createDirectories(project.resolve("cli/target"));
    Files.createDirectories(project.resolve("jmh/target"));
    source = Files.createDirectories(project.resolve("cli/src/main")).resolve("Main.java");
    for (Path file : List.of(source, project.resolve("pom.xml"), project.resolve("cli/pom.xml"))) {
      Files.writeString(file, "1");
    }
    Path launcher = Path.of(System.getProperty("trefoil.root"), "trefoil");
    Files.copy(launcher, project.resolve("trefoil"), COPY_ATTRIBUTES);
    Files.createSymbolicLink(tools.resolve("trefoil"), Path.of("../my project/trefoil"));
    writeProbe(project.resolve("probe.jar"));
    maven(
        "echo noise; cp probe.jar cli/target/trefoil.jar; cp probe.jar jmh/target/benchmarks.jar");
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
    Path err = folder.resolve("err");
    ProcessBuilder builder =
        new ProcessBuilder(tools.resolve("bash").toString(), "-c", "trefoil " + words)
            .directory(folder.toFile())
            .redirectError(err.toFile());
    builder.environment().clear();
    builder.environment().putAll(environment);
    Process process = builder.start();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Result(process.waitFor(), out, Files.readString(err));
  }

  @Test
  void itBuildsOnlyWhenSourcesChangeAndKeepsTheBuildOffStandardOutput() throws Exception {
    Result first = trefoil("send 'two words' $'\\xd9\\x85\\xf0\\x9f\\x94\\x90'");
    assertThat(first.out()).isEqualTo("send|two words|م🔐 lanes=false");
    assertThat(first.err()).contains("building").doesNotContain("noise");

    Files.setLastModifiedTime(source, FileTime.fromMillis(System.currentTimeMillis() + 60_000));
    assertThat(trefoil("bench")).isEqualTo(new Result(7, "bench lanes=true", "progress"));

    Files.writeString(source, "2");
    maven("echo broken code; exit 1");
    Result failed = trefoil("demo");
    assertThat(failed.out()).isEmpty();
    assertThat(failed.err()).contains("broken code", "the build failed");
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
}
