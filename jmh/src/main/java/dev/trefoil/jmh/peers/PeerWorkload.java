package dev.trefoil.jmh.peers;

import dev.trefoil.crypto.Bip340;
import dev.trefoil.crypto.Ecdh;
import dev.trefoil.crypto.Ecdsa;
import dev.trefoil.crypto.Ed25519;
import dev.trefoil.crypto.X25519;
import dev.trefoil.hash.Hash;
import dev.trefoil.jmh.harness.Rival;
import dev.trefoil.jmh.harness.RivalJvm;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.keys.Ed25519SecretKey;
import dev.trefoil.keys.X25519SecretKey;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.NoSuchProviderException;
import java.security.ProviderException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * The throwaway keys and signatures that every peer gets for one suite, as standard encodings. The
 * command makes them once and passes them in a file, so that no JVM runs another peer's code before
 * it is timed.
 */
public final class PeerWorkload {
  /** Four times what the provider's cache can be set to hold, and each too rare to enter it. */
  static final int KEYS = 4096;

  private static final int MESSAGE_BYTES = 64;
  private static final byte[] NOTHING = {};

  final PeerSuite suite;

  /** Our own key, in PKCS#8. */
  final byte[] secretKey;

  final byte[] rawSecretKey;

  /** The secret that our key shares with the first of the others. */
  final byte[] firstSecret;

  /**
   * Other people's keys, as SubjectPublicKeyInfo, or x-only for BIP 340. Key i signed message i.
   */
  final List<byte[]> publicKeys;

  final List<byte[]> signatures;

  /** Signatures of the same messages, all under the first of the other keys. */
  final List<byte[]> firstKeySignatures;

  private final List<List<byte[]>> parts;

  @SuppressWarnings("ArrayRecordComponent") // Carries encodings, and is never compared.
  private record Party(
      byte[] secretKey, byte[] raw, byte[] publicKey, UnaryOperator<byte[]> signer) {}

  private PeerWorkload(PeerSuite suite, List<List<byte[]>> parts) {
    this.suite = suite;
    this.parts = parts;
    secretKey = parts.get(0).get(0);
    rawSecretKey = parts.get(0).get(1);
    firstSecret = parts.get(0).get(2);
    publicKeys = parts.get(1);
    signatures = parts.get(2);
    firstKeySignatures = parts.get(3);
  }

  /** Makes new keys. */
  public static PeerWorkload generate(PeerSuite suite, int keys) throws InvalidKeyException {
    Party own = party(suite);
    List<Party> others = IntStream.range(0, keys).parallel().mapToObj(i -> party(suite)).toList();
    return new PeerWorkload(
        suite,
        List.of(
            List.of(own.secretKey, own.raw, secret(suite, own, others.get(0))),
            others.stream().map(Party::publicKey).toList(),
            signatures(keys, others::get),
            signatures(Math.max(1, keys / 8), i -> others.get(0))));
  }

  private static List<byte[]> signatures(int count, IntFunction<Party> by) {
    return IntStream.range(0, count)
        .parallel()
        .mapToObj(i -> by.apply(i).signer.apply(message(i)))
        .toList();
  }

  private static Party party(PeerSuite suite) {
    return switch (suite.family()) {
      case EC -> {
        EcSecretKey key = EcSecretKey.generate(suite.curve());
        byte[] info = key.publicKey().getEncoded();
        yield new Party(key.getEncoded(), key.exportSecret(), info, m -> Ecdsa.sign(key, m));
      }
      case BIP340 -> {
        EcSecretKey key = EcSecretKey.generate(suite.curve());
        UnaryOperator<byte[]> signer = m -> Bip340.sign(key, Hash.SHA256.digest(m));
        yield new Party(NOTHING, key.exportSecret(), Bip340.publicKey(key), signer);
      }
      case ED25519 -> {
        Ed25519SecretKey key = Ed25519SecretKey.generate();
        byte[] info = key.publicKey().getEncoded();
        yield new Party(key.getEncoded(), NOTHING, info, m -> Ed25519.sign(key, m));
      }
      case X25519 -> {
        X25519SecretKey key = X25519SecretKey.generate();
        byte[] info = key.publicKey().getEncoded();
        yield new Party(key.getEncoded(), key.exportSecret(), info, m -> NOTHING);
      }
    };
  }

  private static byte[] secret(PeerSuite suite, Party own, Party other) throws InvalidKeyException {
    return switch (suite.family()) {
      case EC ->
          Ecdh.agree(
              EcSecretKey.fromBytes(suite.curve(), own.raw),
              EcSecretKey.fromBytes(suite.curve(), other.raw).publicKey());
      case X25519 ->
          X25519.agree(
              X25519SecretKey.fromBytes(own.raw), X25519SecretKey.fromBytes(other.raw).publicKey());
      case ED25519, BIP340 -> NOTHING;
    };
  }

  static byte[] message(int index) {
    return ByteBuffer.allocate(MESSAGE_BYTES).putInt(index).array();
  }

  /** Returns the raw key that ends a SubjectPublicKeyInfo. */
  static byte[] lastBytes(byte[] info, int count) {
    return Arrays.copyOfRange(info, info.length - count, info.length);
  }

  SumCalls sum(PeerOperation operation) {
    return new SumCalls(suite, publicKeys, operation == PeerOperation.SUM_256 ? 256 : 4096);
  }

  /** Tells whether a peer has the suite, and says so if that is only for want of its library. */
  boolean suits(PeerProvider peer, Consumer<String> notes) {
    try {
      PeerJobs.of(peer, this).check();
      return true;
    } catch (NoSuchProviderException e) {
      notes.accept(e.getMessage() + ", so it is left out.");
      return false;
    } catch (GeneralSecurityException | ProviderException e) {
      return false;
    }
  }

  /** Starts a JVM for the suite's native code, if that loads here. Its jobs are the operations. */
  public Optional<Rival> startNative(Consumer<String> notes) throws IOException {
    return suits(PeerProvider.NATIVE, notes)
        ? Optional.of(start(PeerProvider.NATIVE))
        : Optional.empty();
  }

  /** Starts a peer's JVM, and waits until it is ready. */
  Rival start(PeerProvider peer) throws IOException {
    Path file = Files.createTempFile("trefoil-bench", null);
    try {
      write(file);
      List<String> arguments = List.of(peer.toString(), suite.name(), file.toString());
      Rival rival = new RivalJvm(PeerJobs.class, peer == PeerProvider.LANES, arguments);
      rival.ready(false);
      return rival;
    } finally {
      Files.delete(file);
    }
  }

  static PeerWorkload read(PeerSuite suite, Path file) throws IOException {
    List<List<byte[]>> parts = new ArrayList<>();
    try (DataInputStream in =
        new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
      for (int left = in.readInt(); left > 0; left--) {
        List<byte[]> part = new ArrayList<>();
        for (int items = in.readInt(); items > 0; items--) {
          part.add(in.readNBytes(in.readInt()));
        }
        parts.add(part);
      }
    }
    return new PeerWorkload(suite, parts);
  }

  private void write(Path file) throws IOException {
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
