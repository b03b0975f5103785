package dev.trefoil.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.cli.frame.Terminal;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

/** What is released keeps working: a line of released-commands.txt may grow, and never shrink. */
class ReleasedCommandsTest {
  private static final Map<String, Set<String>> PRESENT = new TreeMap<>();

  @BeforeAll
  static void readTheParser() {
    OutputStream nowhere = OutputStream.nullOutputStream();
    collect(Main.commandLine(Terminal.of(InputStream.nullInputStream(), nowhere, nowhere)));
  }

  private static void collect(CommandLine command) {
    Set<String> names = new TreeSet<>(command.getCommandSpec().optionsMap().keySet());
    assertThat(names).contains("-h", "--help");
    names.removeAll(Set.of("-h", "--help"));
    if (!command.getSubcommands().isEmpty()) {
      names.add("COMMAND");
    }
    command
        .getCommandSpec()
        .positionalParameters()
        .forEach(each -> names.addAll(List.of(each.paramLabel().split(" "))));
    PRESENT.put(command.getCommandSpec().qualifiedName(), names);
    command.getSubcommands().values().forEach(ReleasedCommandsTest::collect);
  }

  private static Map<String, Set<String>> released() throws IOException {
    try (InputStream in = ReleasedCommandsTest.class.getResourceAsStream("released-commands.txt")) {
      return new String(in.readAllBytes(), UTF_8)
          .replaceAll("\\R +", " ")
          .lines()
          .filter(line -> line.startsWith("trefoil"))
          .map(line -> line.split(":"))
          .collect(
              Collectors.toMap(parts -> parts[0], parts -> Set.of(parts[1].strip().split(" +"))));
    }
  }

  @Test
  void nothingReleasedIsGone() throws IOException {
    released()
        .forEach(
            (command, names) -> assertThat(PRESENT.get(command)).as(command).containsAll(names));
  }

  @Test
  void everythingNewIsListed() throws IOException {
    Map<String, Set<String>> released = released();
    PRESENT.forEach(
        (command, names) ->
            assertThat(released.get(command))
                .as("'%s' in released-commands.txt", command)
                .containsAll(names));
  }

  @Test
  void theManualListsEveryCommand() throws IOException {
    String page =
        Files.readString(Path.of(System.getProperty("trefoil.root"), "docs/guide/commands.md"));
    PRESENT.keySet().stream()
        .filter(command -> command.contains(" "))
        .forEach(
            command ->
                assertThat(page)
                    .containsPattern("`" + command.substring("trefoil ".length()) + "[ `]"));
  }
}
