package dev.trefoil.jmh.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.support.figures.Figures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.Map;

/**
 * Where and when a run took place.
 *
 * @param processor the processor's name
 * @param cores how many processors the JVM may use; hardware threads count as cores
 * @param java the JVM and its version
 * @param system the operating system and architecture
 * @param date the day, in UTC
 */
public record Machine(String processor, int cores, String java, String system, String date) {
  /** Describes this machine, today. */
  public static Machine current() {
    return new Machine(
        processorName(),
        Runtime.getRuntime().availableProcessors(),
        System.getProperty("java.vm.name") + " " + System.getProperty("java.version"),
        System.getProperty("os.name") + " " + System.getProperty("os.arch"),
        LocalDate.now(ZoneOffset.UTC).toString());
  }

  private static String processorName() {
    String name;
    try {
      String system = System.getProperty("os.name");
      if (system.startsWith("Linux")) {
        name = fromCpuInfo(Files.readString(Path.of("/proc/cpuinfo")));
      } else if (system.startsWith("Mac")) {
        Process sysctl = new ProcessBuilder("sysctl", "-n", "machdep.cpu.brand_string").start();
        name = new String(sysctl.getInputStream().readAllBytes(), UTF_8);
      } else {
        name = System.getenv().getOrDefault("PROCESSOR_IDENTIFIER", "");
      }
    } catch (IOException e) {
      name = "";
    }
    return name.isBlank() ? "an unnamed processor" : name.strip();
  }

  /** Virtual machines often give a vague name, so the family and model go with it. */
  static String fromCpuInfo(String cpuInfo) {
    Map<String, String> fields = new HashMap<>();
    for (String line : cpuInfo.lines().toList()) {
      String[] field = line.split(":", 2);
      if (field.length == 2) {
        fields.putIfAbsent(field[0].strip(), field[1].strip());
      }
    }
    String name = fields.getOrDefault("model name", fields.getOrDefault("Model", ""));
    return fields.containsKey("cpu family")
        ? name + " (family " + fields.get("cpu family") + ", model " + fields.get("model") + ")"
        : name;
  }

  @Override
  public String toString() {
    return "%s, %s; %s; %s".formatted(processor, Figures.count(cores, "core"), java, system);
  }
}
