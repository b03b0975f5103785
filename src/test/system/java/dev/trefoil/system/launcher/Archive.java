package dev.trefoil.system.launcher;

import dev.trefoil.testkit.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** The archive that the build makes, unpacked in a path with spaces. */
public record Archive(Path root) {
  static final String NAME = "trefoil-" + System.getProperty("trefoil.version");

  /** For JVMs that live about a second. */
  public static final String QUICK_START = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";

  static Path file(String extension) {
    Path file = Path.of(System.getProperty("trefoil.root"), "src/dist/target", NAME + extension);
    Needs.require(Files.exists(file), "the archive that mvn package builds");
    return file;
  }

  public static Archive unpackIn(Path folder) throws IOException, InterruptedException {
    Path parent = Files.createDirectories(folder.resolve("my programs"));
    Map<String, String> environment =
        Map.of("PATH", System.getenv("PATH"), "ARCHIVE", file(".tar.gz").toString());
    new Bash(parent, environment).output("tar -xzf \"$ARCHIVE\"");
    return new Archive(parent.resolve(NAME));
  }

  /** Returns the environment of a user who has this JDK, no display, and the archive's launcher. */
  public Map<String, String> environment() {
    String jdk = System.getProperty("java.home");
    Map<String, String> environment = new HashMap<>();
    environment.put("JAVA_HOME", jdk);
    environment.put("PATH", root + "/bin:" + jdk + "/bin:" + System.getenv("PATH"));
    environment.put("TREFOIL_JAVA_OPTS", QUICK_START + " -Djmh.ignoreLock=true");
    return environment;
  }
}
