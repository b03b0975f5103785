package dev.trefoil.system.secrets;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Reads the library's bytecode, generated code included, for ways that a secret could leak. */
class ConstantTimeTest {
  private static final Path ROOT = Path.of(System.getProperty("trefoil.root"));

  /** Everything that computes on a real key. Reading and writing key files is not among it. */
  private static final String ENTRY_POINTS =
      String.join(
          "|",
          "EcSecretKey.(generate|fromBytes|publicKey|exportSecret)",
          "EcdsaSigner.signDigest.*",
          "Ecdh.agree",
          "Block.(sign|agree)",
          "HpkeScheme.*",
          "Scalar.(add|subtract|multiply|negate|invert|toBytes)");

  @Test
  void noSecretReachesABranchAnIndexADivisionOrBigInteger() throws Exception {
    // A key's group is always the tuned one, which ArchitectureTest holds.
    Program library =
        new Program(ROOT.resolve("lib/target/classes")).without("dev/trefoil/backend/EngineGroup");
    LeakCheck check = new LeakCheck(library, ENTRY_POINTS);
    assertThat(check.leaks).isEmpty();
    assertThat(check.reached)
        .map(Object::toString)
        .contains(
            "P521Kernels.addAffine",
            "P256VectorKernels.scanOwn0",
            "LoopKernels.run",
            "Nonces.next",
            "Endomorphism.split");
    assertThat(check.exceptions)
        .containsExactly(
            "Accumulator.checked -> Accumulator.isSet",
            "Accumulator.isInfinity -> Accumulator.isSet",
            "AffineBlock.step -> AffineBlock.markZeros",
            "Block.sign -> EcdsaSigner.encode",
            "BlockMultiplier.results -> AffineBlock.isSpoiled",
            "CurveField.<init> -> LoopKernels.of",
            "EcdsaScheme.complete -> Scalar.isZero",
            "EcdsaSignature.withLowS -> Scalar.isHigh",
            "EcdsaSigner.hedge -> Hedge.fresh",
            "EcdsaSigner.signDigest -> EcdsaSigner.encode",
            "EcdsaSigner.signDigestRecoverable -> KeyRecovery.idVartime",
            "EcdsaSigner.signDigestRecoverable -> Scalar.isHigh",
            "Endomorphism.<init> -> Endomorphism.betaFor",
            "Points.decode -> Group.decode",
            "ScalarField.isInRange -> ScalarField.isSet");
  }

  @Test
  void findsAPlantedLeakOfEachKind() throws Exception {
    Program planted =
        new Program(ROOT.resolve("src/test/target/test-classes/dev/trefoil/system/secrets"));
    assertThat(new LeakCheck(planted, "Planted.clean").leaks).isEmpty();
    assertThat(new LeakCheck(planted, "Planted.leak.*").leaks)
        .map(leak -> leak.replaceAll("Planted.|a secret reaches |lambda.|.\\d+(?=:)", ""))
        .containsExactlyInAnyOrder(
            "leakByBranch: a branch",
            "leakByIndex: an array index",
            "leakByDivision: a division",
            "leakByBigInteger: java/math/BigInteger.<init>",
            "leakByComparison: java/util/Arrays.equals",
            "leakByText: a string",
            "leakByVariableTime: firstVartime",
            "later: a branch",
            "leakThroughALambda: an array index");
  }
}
