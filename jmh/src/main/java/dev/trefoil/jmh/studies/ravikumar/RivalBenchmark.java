package dev.trefoil.jmh.studies.ravikumar;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Method;
import dev.trefoil.curve.Strategy;
import dev.trefoil.engine.Engine;
import dev.trefoil.formula.Projection;
import dev.trefoil.internal.constants.Choices;
import dev.trefoil.jmh.harness.Case;
import dev.trefoil.jmh.harness.PreparedWork;
import dev.trefoil.lab.ravikumar.BinaryTask;
import dev.trefoil.study.Study;
import dev.trefoil.study.StudyKey;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Signature;
import java.util.List;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Param;

/** The other schemes of the paper's Table 3, all on {@code BigInteger}. */
public class RivalBenchmark extends PreparedWork {
  static final List<BinaryTask> TASKS = List.of(BinaryTask.KEY, BinaryTask.SIGN, BinaryTask.VERIFY);

  @Param({"P-192", "RSA", "DSA"})
  public String scheme;

  @Param({"key", "sign", "verify"})
  public String task;

  private final byte[] message = new byte[32];

  private interface Call {
    Object run() throws GeneralSecurityException;
  }

  static Case of(BinaryTask task, String scheme) {
    return Case.of(RivalBenchmark.class, "run").with("task", task).with("scheme", scheme);
  }

  @Override
  protected Supplier<?> prepare() throws GeneralSecurityException {
    List<Call> calls = scheme.equals("P-192") ? onPrimeCurve() : onJdk();
    Call call = calls.get(TASKS.indexOf(Choices.named("task", task, BinaryTask.values())));
    return () -> {
      try {
        return call.run();
      } catch (GeneralSecurityException e) {
        throw new IllegalStateException(e);
      }
    };
  }

  private List<Call> onPrimeCurve() {
    Engine engine = Engine.sequential(new Strategy(Projection.JACOBIAN, Method.LTR));
    Study study = new Study(engine, EllipticCurve.named(scheme));
    StudyKey key = study.generateKey();
    byte[] signature = study.sign(key, message);
    return List.of(
        study::generateKey,
        () -> study.sign(key, message),
        () -> study.verify(key.publicPoint(), message, signature));
  }

  /** At 1,024 bits. DSA takes the JDK's ready-made parameters. */
  private List<Call> onJdk() throws GeneralSecurityException {
    KeyPairGenerator generator = KeyPairGenerator.getInstance(scheme);
    generator.initialize(1024);
    KeyPair pair = generator.generateKeyPair();
    Signature signer = Signature.getInstance("SHA256with" + scheme);
    signer.initSign(pair.getPrivate());
    signer.update(message);
    byte[] signature = signer.sign();
    Signature verifier = Signature.getInstance(signer.getAlgorithm());
    verifier.initVerify(pair.getPublic());
    return List.of(
        generator::generateKeyPair,
        () -> {
          signer.update(message);
          return signer.sign();
        },
        () -> {
          verifier.update(message);
          return verifier.verify(signature);
        });
  }
}
