package dev.trefoil.jmh.harness;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * One thing to time.
 *
 * @param benchmark a class and its method, such as {@code PeerBenchmark.sign}. Stored results carry
 *     it, so it leaves out the package.
 * @param parameters a value for each {@code @Param} field that it uses
 */
public record Case(String benchmark, Map<String, String> parameters) {
  /** Copies the parameters, in their order. */
  public Case {
    parameters = Collections.unmodifiableMap(new LinkedHashMap<>(parameters));
  }

  /** Names a benchmark method, as yet without parameters. */
  public static Case of(Class<?> type, String method) {
    return new Case(type.getSimpleName() + "." + method, Map.of());
  }

  /** Sets a parameter to the value's {@code toString}. */
  public Case with(String name, Object value) {
    Map<String, String> more = new LinkedHashMap<>(parameters);
    more.put(name, value.toString());
    return new Case(benchmark, more);
  }

  @Override
  public String toString() {
    String method = benchmark.substring(benchmark.lastIndexOf('.') + 1);
    return (method + " " + String.join(" ", parameters.values())).strip();
  }
}
