package dev.trefoil.jmh.leaks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.trefoil.crypto.Batch;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.jmh.Main;
import dev.trefoil.jmh.peers.PeerSuite;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.signers.HMacDSAKCalculator;
import org.bouncycastle.util.BigIntegers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;

/** The statistics run on a simulated clock, so that no test depends on the machine's speed. */
@Isolated("Lanes do not warm up while other tests keep the compiler busy.")
class LeaksTest {
  private static final SecretClasses SECRETS =
      new SecretClasses(EllipticCurve.named("P-256").order());

  private final Random noise = new Random(1);
  private long now;

  /** Calls of about 30 µs on a machine that drifts by half, and stalls one call in a hundred. */
  private Welch simulate(ToLongFunction<BigInteger> extraNanos) {
    CoinTrial.SecretOperation operation =
        secret ->
            () -> {
              double drift = 1.25 + 0.25 * Math.sin(now / 2e9);
              now += (long) (30_000 * drift + 300 * noise.nextGaussian());
              now += noise.nextInt(100) == 0 ? noise.nextInt(1_000_000) : 0;
              now += extraNanos.applyAsLong(new BigInteger(1, secret));
              return secret;
            };
    return new CoinTrial(operation, SECRETS, new Random(2), () -> now)
        .run(Duration.ofSeconds(4), 0);
  }

  @Test
  void noiseAloneIsNoLeak() {
    Welch found = simulate(secret -> 0);
    assertThat(found.calls()).isGreaterThan(50_000);
    assertThat(found.leaks()).isFalse();
  }

  @Test
  void findsALeakFarBelowTheNoise() {
    assertThat(simulate(secret -> secret.bitCount() / 4).leaks()).isTrue();
    assertThat(simulate(secret -> 60 - secret.bitLength() / 4).leaks()).isTrue();
  }

  @Test
  void aRoundsSecretsAreAllDrawnBeforeAnyIsPrepared() {
    StringBuilder steps = new StringBuilder();
    Random coin =
        new Random(3) {
          @Override
          public boolean nextBoolean() {
            steps.append('d');
            return super.nextBoolean();
          }
        };
    CoinTrial.SecretOperation operation =
        secret -> {
          assertThat(secret).hasSize(32);
          steps.append('p');
          return () -> steps.append('t');
        };
    new CoinTrial(operation, SECRETS, coin, () -> now += 1_000_000).run(Duration.ZERO, 640);
    assertThat(steps).matches("(d{32}p{32}t{32}){20}");
  }

  /** Bouncy Castle's generator, with an order of all ones, shows the first candidate. */
  @Test
  void bothClassesKeepTheirFirstNonceAndTheFixedOneIsShort() {
    BigInteger n = EllipticCurve.named("brainpoolP256r1").order();
    SecretClasses secrets = new SecretClasses(n);
    byte[] z = BigIntegers.asUnsignedByteArray(32, new BigInteger(1, secrets.digest()).mod(n));
    Function<byte[], BigInteger> first =
        secret -> {
          HMacDSAKCalculator nonces = new HMacDSAKCalculator(new SHA256Digest());
          nonces.init(
              BigInteger.TWO.pow(256).subtract(BigInteger.ONE), new BigInteger(1, secret), z);
          return nonces.nextK();
        };
    assertThat(first.apply(secrets.fixed()).bitLength()).isLessThanOrEqualTo(240);
    assertThat(Stream.generate(() -> secrets.random(noise)).limit(100).map(first))
        .doesNotHaveDuplicates()
        .allMatch(k -> k.compareTo(n) < 0);
  }

  /** Times of 0 or 2 against 1 or 3: the means differ by 1, and each variance is 100/99. */
  @Test
  void computesWelchsStatistic() {
    boolean[] isFixed = new boolean[200];
    long[] nanos = new long[200];
    for (int i = 0; i < nanos.length; i++) {
      isFixed[i] = i % 2 == 0;
      nanos[i] = i % 4;
    }
    Welch comparison = new Welch();
    comparison.add(isFixed, nanos);
    assertThat(comparison.t()).isCloseTo(Math.sqrt(99 / 2.0), within(1e-9));
  }

  @Test
  void theCommandGivesEveryRowAVerdictAndAnExitCodeToMatch() {
    StringWriter out = new StringWriter();
    int exit = run(out, "leaks", "--curve", "P-192", "--seconds", "0.01");
    String text = out.toString().replaceAll(" +", " ");
    assertThat(text.lines().filter(line -> line.matches(".*P-192 . tuned [^,].*leak.*")))
        .hasSize(9);
    assertThat(text.lines().filter(line -> line.startsWith("| P-192 | sequential"))).hasSize(2);
    boolean failed =
        text.lines()
            .anyMatch(line -> line.matches(".*(tuned.*\\| leaks|sequential.*\\| no leak).*"));
    assertThat(exit).isEqualTo(failed ? 1 : 0);
  }

  @Test
  void everyOperationOfEverySuiteTakesBothClassesOfSecret() {
    try (Batch batch = Batch.onThreads(1)) {
      for (String name : List.of("P-256", "Ed25519", "X25519", "BIP340")) {
        LeakSubjects of = new LeakSubjects(PeerSuite.named(name), batch);
        Stream.concat(of.onEitherPath().stream(), of.neverInLanes().stream())
            .forEach(
                subject ->
                    assertThat(subject.operation().prepare(of.secrets.fixed()).get())
                        .as(name + " " + subject.name())
                        .isNotEqualTo(subject.operation().prepare(of.secrets.random(noise)).get()));
      }
    }
  }

  @Test
  void refusesWhatCannotBeMeasured() {
    StringWriter out = new StringWriter();
    assertThat(run(out, "leaks", "--curve", "toy103")).isEqualTo(2);
    assertThat(run(out, "leaks", "--seconds", "NaN")).isEqualTo(2);
    assertThat(out.toString()).contains("toy103 is a toy", "--seconds must be above 0");
  }

  private static int run(StringWriter out, String... args) {
    return Main.run(new PrintWriter(out), new PrintWriter(out), args);
  }
}
