package dev.trefoil.fuzz.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** One parser, with what must hold of it for every input. */
public interface Target {
  /** Returns sound inputs to start from. */
  List<byte[]> seeds() throws Exception;

  /** Returns whether the parser took the input. Whatever this throws is a finding. */
  boolean accepts(byte[] input) throws Exception;

  /**
   * Returns a parser's result, or nothing if it refuses with its documented exception and a reason.
   * A subclass of IllegalArgumentException is the JDK's, not a refusal of ours.
   */
  static <T> Optional<T> attempt(Class<? extends Exception> documented, Callable<T> parser)
      throws Exception {
    try {
      return Optional.of(parser.call());
    } catch (Exception e) {
      if (!documented.isInstance(e)
          || (e instanceof RuntimeException && e.getClass() != documented)
          || e.getMessage() == null) {
        throw e;
      }
      return Optional.empty();
    }
  }

  static void require(boolean holds, String property) {
    if (!holds) {
      throw new AssertionError("it does not hold that " + property);
    }
  }

  static void requireEqual(Object actual, Object expected, String property) {
    require(Objects.deepEquals(actual, expected), property);
  }

  static List<byte[]> texts(String... seeds) {
    return Stream.of(seeds).map(seed -> seed.getBytes(UTF_8)).toList();
  }
}
