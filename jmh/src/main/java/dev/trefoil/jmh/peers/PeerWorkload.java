package dev.trefoil.jmh.peers;

import dev.trefoil.crypto.Ecdh;
import dev.trefoil.crypto.Ecdsa;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.hash.Hash;
import dev.trefoil.keys.EcSecretKey;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The throwaway keys and signatures that every provider gets for one curve, as standard encodings.
 * The command makes them once and passes them in a file, so that no fork runs another provider's
 * code before it is timed.
 */
final class PeerWorkload {
  /** The system property that names the folder of saved workloads. */
  static final String FOLDER_PROPERTY = "dev.trefoil.jmh.workloads";

  /** Four times what the provider's cache can be set to hold, and each too rare to enter it. */
  static final int KEYS = 4096;

  private static final int MESSAGE_BYTES = 64;

  /** The signature algorithm whose hash fits the curve. */
  final String algorithm;

  /** Our own key, in PKCS#8. */
  final byte[] secretKey;

  /** The ECDH secret of our key and the first of the others. */
  final byte[] firstSecret;

  /** Other people's keys, as SubjectPublicKeyInfo. Key i signed message i. */
  final List<byte[]> publicKeys;

  final List<byte[]> signatures;

  /** Signatures of the same messages, all under the first of the other keys. */
  final List<byte[]> firstKeySignatures;

  private final List<List<byte[]>> parts;

  private PeerWorkload(EllipticCurve curve, List<List<byte[]>> parts) {
    this.parts = parts;
    algorithm = Hash.fitting(curve.order().bitLength()).name() + "withECDSA";
    secretKey = parts.get(0).get(0);
    firstSecret = parts.get(0).get(1);
    publicKeys = parts.get(1);
    signatures = parts.get(2);
    firstKeySignatures = parts.get(3);
  }

  static PeerWorkload generate(EllipticCurve curve, int keys) {
    EcSecretKey own = EcSecretKey.generate(curve);
    List<EcSecretKey> others =
        IntStream.range(0, keys).parallel().mapToObj(i -> EcSecretKey.generate(curve)).toList();
    return new PeerWorkload(
        curve,
        List.of(
            List.of(own.getEncoded(), Ecdh.agree(own, others.get(0).publicKey())),
            others.parallelStream().map(key -> key.publicKey().getEncoded()).toList(),
            IntStream.range(0, keys)
                .parallel()
                .mapToObj(i -> Ecdsa.sign(others.get(i), message(i)))
                .toList(),
            IntStream.range(0, Math.max(1, keys / 8))
                .parallel()
                .mapToObj(i -> Ecdsa.sign(others.get(0), message(i)))
                .toList()));
  }

  static byte[] message(int index) {
    return ByteBuffer.allocate(MESSAGE_BYTES).putInt(index).array();
  }

  /** Reads the curve's saved workload, or makes one when JMH was started by hand. */
  static PeerWorkload load(EllipticCurve curve) throws IOException {
    String folder = System.getProperty(FOLDER_PROPERTY);
    if (folder == null) {
      return generate(curve, KEYS);
    }
    List<List<byte[]>> parts = new ArrayList<>();
    try (DataInputStream in =
        new DataInputStream(
            new BufferedInputStream(Files.newInputStream(Path.of(folder, curve.name()))))) {
      for (int left = in.readInt(); left > 0; left--) {
        List<byte[]> part = new ArrayList<>();
        for (int items = in.readInt(); items > 0; items--) {
          part.add(in.readNBytes(in.readInt()));
        }
        parts.add(part);
      }
    }
    return new PeerWorkload(curve, parts);
  }

  /** Saves the workload until this JVM exits. */
  void save(Path folder, EllipticCurve curve) throws IOException {
    Path file = folder.resolve(curve.name());
    file.toFile().deleteOnExit();
    try (DataOutputStream out =
        new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
      out.writeInt(parts.size());
      for (List<byte[]> part : parts) {
        out.writeInt(part.size());
        for (byte[] item : part) {
          out.writeInt(item.length);
          out.write(item);
        }
      }
    }
  }
}
