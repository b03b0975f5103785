package dev.trefoil.jmh.peers;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.jmh.harness.Jmh;
import dev.trefoil.jmh.harness.Jvm;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.Provider;
import java.security.Signature;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.List;

/**
 * Times a new JVM's first signature: creating the provider, reading a PKCS#8 key and signing. The
 * JVM's own start is the same for all and comes before the clock. JMH is not used here, because it
 * would load and warm much of the JDK first.
 */
public final class ColdStart {
  private ColdStart() {}

  /** Takes a provider and two algorithms, and the key on standard input. Prints nanoseconds. */
  public static void main(String[] args) throws GeneralSecurityException, IOException {
    byte[] key = System.in.readAllBytes();
    PeerProvider peer = PeerProvider.valueOf(args[0]);
    long start = System.nanoTime();
    Provider provider = peer.load();
    Signature signature = Signature.getInstance(args[1], provider);
    signature.initSign(
        KeyFactory.getInstance(args[2], provider).generatePrivate(new PKCS8EncodedKeySpec(key)));
    signature.update(new byte[64]);
    signature.sign();
    System.out.println(System.nanoTime() - start);
  }

  /**
   * Runs {@link #main} in a new JVM with default options but for lanes, and returns its
   * nanoseconds.
   */
  static double measure(PeerProvider peer, PeerWorkload workload)
      throws IOException, InterruptedException {
    List<String> command =
        peer == PeerProvider.LANES
            ? Jvm.running(ColdStart.class, Jmh.VECTORS)
            : Jvm.running(ColdStart.class);
    PeerSuite suite = workload.suite;
    command.addAll(List.of(peer.name(), suite.signatureAlgorithm(), suite.keyAlgorithm()));
    Process jvm = new ProcessBuilder(command).redirectErrorStream(true).start();
    try (var in = jvm.getOutputStream()) {
      in.write(workload.secretKey);
    }
    String output = new String(jvm.getInputStream().readAllBytes(), UTF_8);
    jvm.waitFor();
    return output
        .lines()
        .filter(line -> line.matches("\\d+"))
        .map(Double::valueOf)
        .findFirst()
        .orElseThrow(
            () -> new IllegalStateException(peer.title() + " failed in a new JVM: " + output));
  }
}
