package dev.trefoil.fuzz.keys;

import static dev.trefoil.fuzz.harness.Target.requireEqual;
import static dev.trefoil.fuzz.keys.SerializedKeyTarget.deserialize;
import static dev.trefoil.fuzz.keys.SerializedKeyTarget.serialize;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.fuzz.harness.Target;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.InvalidObjectException;
import java.util.List;
import java.util.Optional;

/** The text inside a serialized curve, with which its stream ends. */
public final class SerializedCurveTarget implements Target {
  private static final String SAMPLE = "named P-256";

  @Override
  public List<byte[]> seeds() {
    return Target.texts(SAMPLE, "model dik384", "dik 67 a 0", "weierstrass 7db 9 7 7da 640 7eb 1");
  }

  @Override
  public boolean accepts(byte[] input) throws Exception {
    byte[] sample = serialize(EllipticCurve.named("P-256"));
    ByteArrayOutputStream stream = new ByteArrayOutputStream();
    stream.write(sample, 0, sample.length - Short.BYTES - SAMPLE.length());
    new DataOutputStream(stream)
        .writeUTF(new String(input, 0, Math.min(input.length, 20_000), ISO_8859_1));
    Optional<Object> curve =
        Target.attempt(InvalidObjectException.class, () -> deserialize(stream.toByteArray()));
    if (curve.isPresent()) {
      requireEqual(
          deserialize(serialize(curve.get())), curve.get(), "a curve survives being written");
    }
    return curve.isPresent();
  }
}
