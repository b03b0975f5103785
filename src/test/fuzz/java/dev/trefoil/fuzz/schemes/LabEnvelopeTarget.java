package dev.trefoil.fuzz.schemes;

import static dev.trefoil.fuzz.harness.Target.requireEqual;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.curve.Method;
import dev.trefoil.formula.Projection;
import dev.trefoil.fuzz.harness.Choice;
import dev.trefoil.fuzz.harness.Target;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.lab.ravikumar.BinaryCurve;
import dev.trefoil.lab.ravikumar.BinaryGroup;
import dev.trefoil.lab.ravikumar.BinaryPoint;
import dev.trefoil.lab.ravikumar.BinaryScheme;
import dev.trefoil.lab.ravikumar.DigitalEnvelope;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;

/** The lab's envelope has no encoding, so each input replaces one part. Only its own text opens. */
public final class LabEnvelopeTarget implements Target {
  private enum Part {
    BODY,
    EPHEMERAL_X,
    WRAPPED_AND_SIGNED_AGAIN,
    SIGNATURE
  }

  private static final List<Part> PARTS = List.of(Part.values());
  private static final byte[] TEXT = "text".getBytes(UTF_8);

  private final BinaryCurve curve = BinaryCurve.named("K-163");
  private final BinaryScheme scheme =
      new BinaryScheme(
          new BinaryGroup(curve, Projection.LOPEZ_DAHAB, Method.NAF), new SecureRandom());
  private final BinaryScheme.BinaryKey key = scheme.generateKey();
  private final DigitalEnvelope sound;

  public LabEnvelopeTarget() throws GeneralSecurityException {
    sound = DigitalEnvelope.seal(scheme, key, key.publicPoint(), TEXT);
  }

  @Override
  public List<byte[]> seeds() {
    return List.of(
        Choice.input(PARTS, Part.BODY, sound.body()),
        Choice.input(PARTS, Part.EPHEMERAL_X, sound.ephemeral().x().toByteArray()),
        Choice.input(PARTS, Part.WRAPPED_AND_SIGNED_AGAIN, sound.wrapped()),
        Choice.input(PARTS, Part.SIGNATURE, sound.signature()));
  }

  @Override
  public boolean accepts(byte[] input) throws Exception {
    Choice<Part> choice = Choice.of(PARTS, input);
    byte[] part = choice.rest();
    BinaryPoint point = sound.ephemeral();
    DigitalEnvelope envelope =
        switch (choice.chosen()) {
          case BODY -> new DigitalEnvelope(part, point, sound.wrapped(), sound.signature());
          case EPHEMERAL_X ->
              new DigitalEnvelope(
                  sound.body(),
                  new BinaryPoint(new BigInteger(1, part), point.y()),
                  sound.wrapped(),
                  sound.signature());
          case WRAPPED_AND_SIGNED_AGAIN ->
              new DigitalEnvelope(sound.body(), point, part, sign(point, part));
          case SIGNATURE -> new DigitalEnvelope(sound.body(), point, sound.wrapped(), part);
        };
    Optional<byte[]> text =
        Target.attempt(
            GeneralSecurityException.class, () -> envelope.open(scheme, key, key.publicPoint()));
    text.ifPresent(opened -> requireEqual(opened, TEXT, "only the sealed text comes out"));
    return text.isPresent();
  }

  private byte[] sign(BinaryPoint point, byte[] wrapped) {
    int width = curve.fieldBytes();
    return scheme.sign(
        key,
        Bytes.concat(
            new byte[] {4},
            Bytes.fixedWidth(point.x(), width),
            Bytes.fixedWidth(point.y(), width),
            wrapped));
  }
}
