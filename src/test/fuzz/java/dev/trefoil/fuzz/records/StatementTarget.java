package dev.trefoil.fuzz.records;

import static dev.trefoil.fuzz.harness.Target.require;
import static dev.trefoil.fuzz.harness.Target.requireEqual;

import dev.trefoil.fuzz.harness.Target;
import dev.trefoil.messaging.records.FormatException;
import dev.trefoil.messaging.records.Identity;
import dev.trefoil.messaging.records.Manifest;
import dev.trefoil.messaging.records.MessageType;
import dev.trefoil.messaging.records.Receipt;
import dev.trefoil.messaging.records.Statement;
import dev.trefoil.messaging.records.Summary;
import dev.trefoil.support.Sizes;
import dev.trefoil.support.Times;
import java.io.IOException;
import java.security.InvalidKeyException;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Optional;

/** Manifests and receipts behind a good signature. What verifies can be shown. */
public final class StatementTarget implements Target {
  private final Identity author = Identity.generate(Identity.DEFAULT_CURVE);
  private final Recipes recipes = new Recipes(author, author);

  public StatementTarget() throws IOException, InvalidKeyException {}

  static List<Statement> samples(Identity author) throws IOException {
    Manifest manifest =
        Manifest.sign(
            author,
            author.fingerprint(),
            Summary.ofNew(MessageType.FILE, "report.pdf", 3, new byte[32]));
    return List.of(manifest, Receipt.sign(author, manifest, Instant.EPOCH));
  }

  @Override
  public List<byte[]> seeds() throws IOException {
    List<Statement> samples = samples(author);
    return List.of(recipes.of(samples.get(0).encode()), recipes.of(samples.get(1).encode()));
  }

  @Override
  public boolean accepts(byte[] input) throws Exception {
    byte[] record = recipes.bake(input);
    String text =
        "-----BEGIN TREFOIL RECEIPT-----"
            + Base64.getEncoder().encodeToString(record)
            + "-----END TREFOIL RECEIPT-----";
    Optional<Statement> statement =
        Target.attempt(FormatException.class, () -> Statement.fromText(text));
    if (statement.isPresent()) {
      requireEqual(statement.get().encode(), record, "a statement is kept as it was read");
      require(
          !Times.full(statement.get().time()).isEmpty()
              && !Sizes.format(statement.get().summary().size()).isEmpty(),
          "its time and size can be shown");
    }
    return statement.isPresent();
  }
}
