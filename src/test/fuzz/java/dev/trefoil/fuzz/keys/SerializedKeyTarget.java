package dev.trefoil.fuzz.keys;

import static dev.trefoil.fuzz.harness.Target.requireEqual;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.fuzz.harness.Target;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.EcSecretKey;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The DER inside a serialized key. The stream around it is the JDK's to read, and stays fixed. */
public final class SerializedKeyTarget implements Target {
  private final EcSecretKey sample = SampleKeys.keys().get(0);

  /** A stream ends with its array of DER, after the array's length. */
  private final byte[] streamStart;

  public SerializedKeyTarget() throws IOException {
    byte[] stream = serialize(sample);
    int start = 0;
    while (ByteBuffer.wrap(stream).getInt(start) != stream.length - start - Integer.BYTES) {
      start++;
    }
    streamStart = Arrays.copyOf(stream, start);
  }

  @Override
  public List<byte[]> seeds() throws IOException {
    EllipticCurve own =
        EllipticCurve.weierstrass(
                BigInteger.valueOf(2011), BigInteger.valueOf(9), BigInteger.valueOf(7))
            .withBasePoint(
                BigInteger.valueOf(2010),
                BigInteger.valueOf(1600),
                BigInteger.valueOf(2027),
                BigInteger.ONE);
    EllipticCurve toy = EllipticCurve.named("toy103");
    EllipticCurve ownDik =
        toy.withBasePoint(
            toy.twice(toy.basePoint()).x(),
            toy.twice(toy.basePoint()).y(),
            toy.order(),
            toy.cofactor());
    List<byte[]> seeds = new ArrayList<>();
    for (EcSecretKey key :
        List.of(sample, EcSecretKey.generate(own), EcSecretKey.generate(ownDik))) {
      for (byte[] stream : List.of(serialize(key), serialize(key.publicKey()))) {
        seeds.add(Arrays.copyOfRange(stream, streamStart.length + Integer.BYTES, stream.length));
      }
    }
    return seeds;
  }

  @Override
  public boolean accepts(byte[] input) throws Exception {
    byte[] stream =
        Bytes.concat(
            streamStart, ByteBuffer.allocate(Integer.BYTES).putInt(input.length).array(), input);
    Optional<Object> key = Target.attempt(InvalidObjectException.class, () -> deserialize(stream));
    if (key.isPresent()) {
      requireEqual(deserialize(serialize(key.get())), key.get(), "a key survives being written");
    }
    if (key.orElse(null) instanceof EcSecretKey secret) {
      EcPublicKey shown = secret.publicKey();
      requireEqual(deserialize(serialize(shown)), shown, "a secret key has a valid public key");
    }
    return key.isPresent();
  }

  static byte[] serialize(Object key) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(key);
    }
    return bytes.toByteArray();
  }

  static Object deserialize(byte[] stream) throws IOException, ClassNotFoundException {
    return new ObjectInputStream(new ByteArrayInputStream(stream)).readObject();
  }
}
