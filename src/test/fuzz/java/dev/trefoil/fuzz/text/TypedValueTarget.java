package dev.trefoil.fuzz.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.cli.frame.WholeNumber;
import dev.trefoil.fuzz.harness.Choice;
import dev.trefoil.fuzz.harness.Target;
import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.messaging.records.Randoms;
import dev.trefoil.support.Curves;
import dev.trefoil.support.Sizes;
import dev.trefoil.support.Times;
import dev.trefoil.support.TypedNumbers;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** What people type into options and fields: sizes, times, numbers, fingerprints and curves. */
public final class TypedValueTarget implements Target {
  private static final List<Function<String, Object>> PARSERS =
      List.of(
          text -> Sizes.format(Sizes.parse(text)),
          Times::parse,
          WholeNumber::parse,
          text -> TypedNumbers.integer("k", text),
          Fingerprint::parse,
          Curves::parse);

  @Override
  public List<byte[]> seeds() {
    List<byte[]> typed =
        Target.texts(
            Sizes.format(1_500_000),
            "1.5 h",
            "-0xff",
            "1_000",
            new Fingerprint(Randoms.hex(Fingerprint.BYTES)).grouped(),
            "P-256",
            "dik:103,9",
            "weierstrass:17,2,2,5,1,19,1",
            "p 103\na 9\nGx 4\nGy 11");
    return IntStream.range(0, typed.size())
        .mapToObj(
            i -> Choice.input(PARSERS, PARSERS.get(Math.min(i, PARSERS.size() - 1)), typed.get(i)))
        .toList();
  }

  @Override
  public boolean accepts(byte[] input) throws Exception {
    Choice<Function<String, Object>> choice = Choice.of(PARSERS, input);
    return Target.attempt(
            IllegalArgumentException.class,
            () -> choice.chosen().apply(new String(choice.rest(), UTF_8)))
        .isPresent();
  }
}
