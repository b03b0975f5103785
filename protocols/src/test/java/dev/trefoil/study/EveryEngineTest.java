package dev.trefoil.study;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Method;
import dev.trefoil.curve.Strategy;
import dev.trefoil.engine.Engine;
import dev.trefoil.formula.Packing;
import dev.trefoil.formula.Projection;
import dev.trefoil.internal.group.AffinePoint;
import dev.trefoil.internal.group.Group;
import dev.trefoil.internal.scheme.ElGamalScheme;
import dev.trefoil.internal.scheme.EngineGroup;
import dev.trefoil.testkit.Slow;
import dev.trefoil.threads.EngineKind;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The threaded engines give the tuned engine's bytes. A full-size multiplication starts thousands
 * of threads on the threads engine, so it goes through the strategies on a toy curve.
 */
@Slow
class EveryEngineTest {
  private static final byte[] MESSAGE = "same bytes".getBytes(UTF_8);

  static List<Strategy> strategies() {
    List<Strategy> all = new ArrayList<>();
    for (Projection projection : Projection.values()) {
      for (Method method : Method.values()) {
        all.add(new Strategy(projection, method));
      }
    }
    all.add(new Strategy(Projection.HOMOGENEOUS, Method.NAF, Packing.FOUR));
    all.add(new Strategy(Projection.HOMOGENEOUS, Method.NAF, Packing.THREE_LEVEL));
    return all;
  }

  private static SecureRandom seeded() throws GeneralSecurityException {
    SecureRandom random = SecureRandom.getInstance("SHA1PRNG");
    random.setSeed(7);
    return random;
  }

  /** ElGamal works on a point here, since a toy field has no room for a message's bytes. */
  private static List<String> transcript(Engine engine, String curveName)
      throws GeneralSecurityException {
    EllipticCurve curve = EllipticCurve.named(curveName);
    SecureRandom random = seeded();
    Study study = new Study(engine, curve, random);
    StudyKey key = study.generateKey();
    Group group = EngineGroup.on(engine, curve);
    AffinePoint point = AffinePoint.ofVartime(key.publicPoint());
    ElGamalScheme.MaskedPoint block = ElGamalScheme.encryptVartime(group, point, point, random);
    byte[] signature = study.sign(key, MESSAGE);
    assertThat(study.verify(key.publicPoint(), MESSAGE, signature)).isTrue();
    return Stream.of(
            point.encode(),
            study.agree(key, key.publicPoint()),
            signature,
            block.hint().encode(),
            block.masked().encode(),
            ElGamalScheme.decryptVartime(group, key.scalar(), block).encode())
        .map(HexFormat.of()::formatHex)
        .toList();
  }

  @ParameterizedTest
  @MethodSource("strategies")
  void inEveryProjectionAndMethod(Strategy strategy) throws GeneralSecurityException {
    try (Engine threads = EngineKind.THREADS.open(strategy);
        Engine workers = EngineKind.WORKERS.open(strategy)) {
      assertThat(transcript(threads, "toy103")).isEqualTo(transcript(Engine.tuned(), "toy103"));
      // An engine sees only formulas, so one method is enough at full size.
      String curve = strategy.method() == Method.NAF ? "dik256k1" : "toy40351";
      assertThat(transcript(workers, curve)).isEqualTo(transcript(Engine.tuned(), curve));
    }
  }

  @Test
  void atFullSizeInThePapersOwnCase() throws GeneralSecurityException {
    EllipticCurve curve = EllipticCurve.named("dik256k1");
    StudyKey key = new Study(Engine.tuned(), curve).generateKey();
    try (Engine threads = EngineKind.THREADS.open(Strategy.DEFAULT)) {
      assertThat(new Study(threads, curve, seeded()).sign(key, MESSAGE))
          .isEqualTo(new Study(Engine.tuned(), curve, seeded()).sign(key, MESSAGE));
    }
  }
}
