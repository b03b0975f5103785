package dev.trefoil.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.code_intelligence.jazzer.Jazzer;
import dev.trefoil.fuzz.harness.WorkFactors;
import dev.trefoil.messaging.home.Store;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One run of Jazzer, in a JVM of its own because libFuzzer ends the process that it runs in. */
record JazzerRun(Path folder, int exit, String log) {
  /** What one target got. */
  record Count(String target, long seeds, long inputs, long accepted, long millis) {}

  private static final String OURS = "dev.trefoil.**";

  /** Arithmetic and the targets themselves read no format, and tracing them would be slow. */
  private static final String UNTRACED =
      list(
          "dev.trefoil.%s.**",
          "field limbs tuned lanes kernel schedule lab.binary lab.arithmetic fuzz.harness fuzz.keys fuzz.schemes fuzz.age fuzz.text fuzz.records");

  /**
   * Hooks for what Trefoil does not use, and one whose work on each character would spend the
   * budget. The one that forbids any connection stays on.
   */
  private static final String UNUSED_HOOKS =
      list(
          "com.code_intelligence.jazzer.sanitizers.%s",
          "ClojureLangHooks ExpressionLanguageInjection LdapInjection NamingContextLookup RegexRoadblocks ScriptEngineInjection SqlInjection TemplateInjection UnsafeSanitizer XPathInjection XmlParserSsrfGuidance");

  private static String list(String pattern, String words) {
    return Stream.of(words.split(" "))
        .map(pattern::formatted)
        .collect(Collectors.joining(File.pathSeparator));
  }

  /** Runs the same inputs each time, as far as clocks allow, from the seeds alone. */
  static JazzerRun seeded(String name, List<Catalogue> targets, int runs) throws Exception {
    Path folder = Path.of("target", "fuzz", name);
    Store.deleteTree(folder);
    return run(
        folder,
        "short",
        targets,
        List.of("-XX:TieredStopAtLevel=1"),
        List.of("-seed=1", "-runs=" + runs, "-reload=0"));
  }

  /** Goes on from the corpus of the last such run, findings included, with a new seed. */
  static JazzerRun timed(Catalogue target, int seconds) throws Exception {
    Path folder = Path.of("target", "fuzz", target.toString());
    return run(folder, "long", List.of(target), List.of(), List.of("-max_total_time=" + seconds));
  }

  private static JazzerRun run(
      Path folder,
      String length,
      List<Catalogue> targets,
      List<String> jvmOptions,
      List<String> options)
      throws Exception {
    Files.createDirectories(folder.resolve("corpus"));
    Store.deleteTree(folder.resolve("scratch"));
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-Xmx256m", "-XX:+UseSerialGC", "-XX:-OmitStackTraceInFastThrow"));
    command.addAll(jvmOptions);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Jazzer.class.getName()));
    command.add("--target_class=" + Dispatcher.class.getName());
    command.add(
        "--target_args="
            + length
            + targets.stream().map(target -> " " + target).collect(Collectors.joining()));
    command.add("--instrumentation_includes=" + OURS);
    command.add("--instrumentation_excludes=" + UNTRACED);
    command.add("--custom_hooks=" + WorkFactors.class.getName());
    command.add("--custom_hook_includes=" + OURS);
    command.add("--custom_hook_excludes=" + UNTRACED);
    command.add("--disabled_hooks=" + UNUSED_HOOKS);
    command.add("--trace=" + list("%s", "cmp cov"));
    // Plain bytes, a few changes at a time: more seldom leave a record that still parses.
    command.addAll(List.of("--mutator_framework=false", "-mutate_depth=2"));
    command.addAll(options);
    command.addAll(List.of("-max_len=4096", "-timeout=120", "-artifact_prefix=corpus/", "corpus"));
    Path log = folder.resolve("log.txt");
    Process jazzer =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    try {
      return new JazzerRun(folder, jazzer.waitFor(), Files.readString(log, ISO_8859_1));
    } finally {
      jazzer.destroyForcibly();
    }
  }

  /** Returns the end of the log, from the finding if there is one. */
  String ending() {
    int finding = log.indexOf("Finding in ");
    return folder.toAbsolutePath()
        + ":\n"
        + log.substring(finding >= 0 ? finding : Math.max(0, log.length() - 4000));
  }

  List<Count> counts() throws IOException {
    List<Count> counts = new ArrayList<>();
    for (String line : Files.readAllLines(folder.resolve(Dispatcher.REPORT))) {
      String[] words = line.split(" ");
      long[] numbers = Stream.of(words).skip(1).mapToLong(Long::parseLong).toArray();
      counts.add(new Count(words[0], numbers[0], numbers[1], numbers[2], numbers[3]));
    }
    return counts;
  }
}
