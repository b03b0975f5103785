package dev.trefoil.fuzz.schemes;

import static dev.trefoil.fuzz.harness.Target.requireEqual;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.engine.Engine;
import dev.trefoil.fuzz.harness.Choice;
import dev.trefoil.fuzz.harness.Target;
import dev.trefoil.study.ElGamalCiphertext;
import dev.trefoil.study.Study;
import dev.trefoil.study.StudyKey;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** ElGamal ciphertexts, also on a toy curve, where changed bytes are often still a point. */
public final class ElGamalTarget implements Target {
  private record Recipient(Study study, StudyKey key) {}

  private final List<Recipient> recipients =
      Stream.of("dik256k1", "toy103")
          .map(name -> new Study(Engine.tuned(), EllipticCurve.named(name)))
          .map(study -> new Recipient(study, study.generateKey()))
          .toList();

  @Override
  public List<byte[]> seeds() {
    Recipient large = recipients.get(0);
    Recipient toy = recipients.get(1);
    ElGamalCiphertext text = large.study().encrypt(large.key().publicPoint(), new byte[40]);
    ElGamalCiphertext infinity =
        new ElGamalCiphertext(
            List.of(
                new ElGamalCiphertext.Block(
                    toy.study().curve().basePoint(), toy.key().publicPoint())));
    return List.of(
        Choice.input(recipients, large, large.study().encode(text)),
        Choice.input(recipients, toy, toy.study().encode(infinity)));
  }

  @Override
  public boolean accepts(byte[] input) throws Exception {
    Choice<Recipient> choice = Choice.of(recipients, input);
    Study study = choice.chosen().study();
    Optional<ElGamalCiphertext> ciphertext =
        Target.attempt(GeneralSecurityException.class, () -> study.decodeCiphertext(choice.rest()));
    if (ciphertext.isPresent()) {
      requireEqual(
          study.encode(ciphertext.get()), choice.rest(), "a ciphertext is written as it was read");
      Target.attempt(
          GeneralSecurityException.class,
          () -> study.decrypt(choice.chosen().key(), ciphertext.get()));
    }
    return ciphertext.isPresent();
  }
}
