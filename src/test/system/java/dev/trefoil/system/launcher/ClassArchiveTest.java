package dev.trefoil.system.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.system.launcher.Bash.Result;
import dev.trefoil.testkit.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The class-data archive that the launcher keeps, with the real jar and real JVMs. */
class ClassArchiveTest {
  private static final String SHARED = " source: shared objects file";

  @TempDir Path folder;
  private Path jar;
  private Path cache;
  private Map<String, String> environment;
  private Bash user;

  @BeforeEach
  void install() throws Exception {
    // JDK 17 archives no class of a jar whose path has a space.
    Archive archive =
        new Archive(Files.move(Archive.unpackIn(folder).root(), folder.resolve("app")));
    jar = archive.root().resolve("lib/trefoil.jar");
    Path home = Files.createDirectory(folder.resolve("my home"));
    cache = home.resolve(".cache/trefoil-classes");
    environment = archive.environment();
    environment.put("HOME", home.toString());
    environment.put("TREFOIL_JAVA_OPTS", "-Xlog:class+load:file=loaded.txt::filecount=0");
    user = new Bash(folder, environment);
    user.output(
        "TREFOIL_JAVA_OPTS=-Xshare:auto; echo figures > report; trefoil keygen -o key;"
            + " trefoil sign -k key report");
    assertThat(cache).as("options that tune the JVM turn it off").doesNotExist();
  }

  private List<Path> archives() throws IOException {
    try (Stream<Path> files = Files.walk(cache)) {
      return files.filter(Files::isRegularFile).toList();
    }
  }

  /** Requires the right answer and nothing else, and returns whether the archive served. */
  private boolean verifies() throws Exception {
    assertThat(user.run("trefoil verify -p key report"))
        .isEqualTo(new Result(0, "Good signature on report (P-256, SHA-256)\n", ""));
    String loaded = Files.readString(folder.resolve("loaded.txt"));
    return loaded.contains("VerifyCommand" + SHARED)
        && loaded.contains("picocli.CommandLine$Model$UsageMessageSpec$16" + SHARED);
  }

  @Test
  void itIsMadeOnceAndSurvivesDamage() throws Exception {
    assertThat(user.run("trefoil encrypt -r key < report | trefoil decrypt -k key"))
        .as("two commands at once, of which one has input waiting")
        .isEqualTo(new Result(0, "figures\n", ""));
    assertThat(archives()).hasSize(1);
    Path archive = archives().get(0);
    FileTime made = Files.getLastModifiedTime(archive);
    assertThat(verifies()).isTrue();
    assertThat(Files.getLastModifiedTime(archive)).isEqualTo(made);

    String limited =
        "head -c 70000 /dev/zero > large; for file in report large; do"
            + " TREFOIL_JAVA_OPTS=-XshowSettings:properties trefoil sign -k key -f $file 2>&1"
            + " | grep -c emulated-client; done";
    assertThat(user.run(limited).out().lines())
        .as("only a small file goes without the optimising compiler")
        .containsExactly("1", "0");

    byte[] bytes = Files.readAllBytes(archive);
    for (int at = bytes.length / 8; at < bytes.length; at += 64) {
      bytes[at] ^= 0x55;
    }
    assertThat(archive.toFile().setWritable(true)).isTrue();
    Files.setLastModifiedTime(Files.write(archive, bytes), made);
    assertThat(verifies()).as("the JVM refuses decay that leaves the date alone").isFalse();

    Files.write(archive, new byte[] {1});
    assertThat(verifies()).as("the launcher replaces a file that was written to").isTrue();
  }

  @Test
  void onJdk25AChangedJarGetsANewOne() throws Exception {
    String jdk25 = System.getenv("JAVA25_HOME");
    Needs.require(jdk25 != null, "a JDK 25 in JAVA25_HOME");
    environment.put("JAVA_HOME", jdk25);
    assertThat(verifies()).isTrue();

    Files.setLastModifiedTime(jar, FileTime.fromMillis(0));
    assertThat(verifies()).isTrue();
    assertThat(archives()).hasSize(2);

    Files.move(cache, cache.resolveSibling("aside"));
    Files.writeString(cache, "in the way");
    assertThat(verifies()).as("with nowhere to keep one").isFalse();
  }
}
