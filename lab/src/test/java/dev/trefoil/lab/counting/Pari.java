package dev.trefoil.lab.counting;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.testkit.Needs;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.util.List;

/** PARI/GP as an oracle. */
public final class Pari {
  private Pari() {}

  public static List<BigInteger> orders(List<Equation> curves) throws IOException {
    Process gp =
        new ProcessBuilder(Needs.program("gp").toString(), "-q", "-f", "-s", "64M")
            .redirectErrorStream(true)
            .start();
    try (OutputStream in = gp.getOutputStream()) {
      for (Equation curve : curves) {
        String line = "print(ellcard(ellinit([%s,%s],%s)))\n";
        in.write(line.formatted(curve.a(), curve.b(), curve.p()).getBytes(UTF_8));
      }
    }
    List<String> lines = new String(gp.getInputStream().readAllBytes(), UTF_8).lines().toList();
    assertThat(lines).hasSameSizeAs(curves).allMatch(line -> line.matches("\\d+"));
    return lines.stream().map(BigInteger::new).toList();
  }
}
