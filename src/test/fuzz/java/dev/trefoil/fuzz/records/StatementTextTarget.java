package dev.trefoil.fuzz.records;

import static dev.trefoil.fuzz.harness.Target.require;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.fuzz.harness.Target;
import dev.trefoil.messaging.records.FormatException;
import dev.trefoil.messaging.records.Identity;
import dev.trefoil.messaging.records.Statement;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Exported receipts and manifests. None says anything that its author did not sign. */
public final class StatementTextTarget implements Target {
  private final List<Statement> signed =
      StatementTarget.samples(Identity.generate(Identity.DEFAULT_CURVE));

  public StatementTextTarget() throws IOException {}

  @Override
  public List<byte[]> seeds() {
    return Target.texts(
        signed.get(0).toText(),
        "Here it is:\r\n> " + signed.get(1).toText().replace("\n", "\r\n> "));
  }

  @Override
  public boolean accepts(byte[] input) throws Exception {
    Optional<Statement> read =
        Target.attempt(FormatException.class, () -> Statement.fromText(new String(input, UTF_8)));
    read.ifPresent(
        statement ->
            require(
                signed.stream().anyMatch(one -> Arrays.equals(one.encode(), statement.encode())),
                "only what was signed verifies"));
    return read.isPresent();
  }
}
