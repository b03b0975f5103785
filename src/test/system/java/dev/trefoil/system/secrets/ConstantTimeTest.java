package dev.trefoil.system.secrets;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Reads the library's bytecode, generated code included, for ways that a secret could leak. */
class ConstantTimeTest {
  private static final Path ROOT = Path.of(System.getProperty("trefoil.root"));

  /** Whatever calls one of these holds a secret, and is checked without being named here. */
  private static final String SOURCES =
      "KeyAccess.scalar|ScalarField.random|EcSecretKey.(exportSecret|getS)|Ecdh.agree|Hpke.(seal|open)"
          + "|X25519Scheme.randomSecret|HkdfScheme.derive|KeyAccess.expanded|(Ed|X)25519SecretKey.exportSecret";

  /** The other code that is handed a secret. */
  private static final String ENTRY_POINTS =
      String.join(
          "|",
          "EcSecretKey.(generate|from|fromBytes|of|publicKey|exportSecret|equals|hashCode|toString)",
          "EcdsaSigner.signDigest.*",
          "(TwoParty|X25519Key)Agreement.engine(Init|DoPhase|GenerateSecret)",
          "(Ec|Curve25519)KeyPairGenerator.generateKeyPair",
          "Curve25519KeyFactory.(taking|checked)",
          "Ed25519Signature.engineSign",
          "X25519Unwrapper.unwrap",
          "Passphrase.(wrap|unwrap)",
          "Header.(encode|authenticate)",
          "HpkeScheme.*",
          "(Ed|X)25519SecretKey.(generate|from|fromBytes|publicKey)",
          "RawKey.(getEncoded|equals|hashCode)",
          "Hkdf.*",
          "Bip340.(sign|tweak.*)",
          "Bip340Share.sign",
          "Ec(Secret|Public)Key.tweakAdd",
          "PrimeGroup.(scalar.*|decodeScalar|hashTo.*|encodeToPoint)",
          "Group(Scalar|Point).*",
          "TunedGroup.(times|timesBase|plus|affine)",
          "Scalar.(add|subtract|multiply|negate|invert|toBytes)");

  /** A real key's group is always the tuned one, which ArchitectureTest holds. */
  private static final String STUDY_CODE = "EngineGroup|PointGroup|ElGamalScheme|Study";

  /** Each method marked with its reason in the source, and who may call it on a secret's path. */
  private static final String EXCEPTIONS =
      """
      Accumulator.isSet: Accumulator.checked Accumulator.isInfinity
      AffineBatch.isSpoiled: BatchMultiplier.results
      AffineBatch.markZeros: AffineBatch.step
      Bytes.same: Curve25519KeyFactory.checked EcSecretKey.equals Ed25519Secret.sign GroupScalar.equals Header.authenticate HpkeUnwrapper.unwrap RawKey.equals X25519Scheme.isVoid
      Bytes.utf8: Passphrase.cipher
      EcPublicKey.from: EcKeyAgreement.agree EcKeyFactory.engineTranslateKey
      EcPublicKey.getW: EcKeyFactory.engineGetKeySpec
      EcPublicKey.hashCode: EcSecretKey.hashCode
      EcSecretKey.from: EcKeyFactory.engineTranslateKey
      EcSecretKey.getS: EcKeyFactory.engineGetKeySpec
      EcSecretKey.of:
      EcdsaSignature.toDer: EcSignature.engineSign EcdsaSigner.encode
      Ed25519PublicKey.getPoint: Curve25519KeyFactory.numbers
      EdwardsGroup$Gate.build: LaneGate.openNow LaneGate.warmUpNow
      EdwardsGroup$Gate.warmUp: LaneGate.warmUpNow
      EdwardsGroup.generator: EdwardsGroup$1.build EdwardsGroup$2.build
      EdwardsPoint.requireOnCurve: EdwardsPoint.encode
      EdwardsTable.<init>: EdwardsGroup$1.build EdwardsGroup$2.build
      Endomorphism.betaFor: Endomorphism.<init>
      ForeignKeys.point: X25519PublicKey.from
      ForeignKeys.secret: Ed25519SecretKey.from X25519SecretKey.from
      Group.decode: PointDecoder.decode
      GroupGate.build: LaneGate.openNow LaneGate.warmUpNow
      GroupGate.warmUp: LaneGate.warmUpNow
      Hedge.fresh: Bip340.auxiliary EcSignature.engineSign EcdsaSigner.hedge
      KeyRecovery.idVartime: EcdsaSigner.signDigestRecoverable
      LoopKernels.of: CurveField.of
      PrimeGroup.has: GroupPoint.equals GroupScalar.equals PrimeGroup.require
      PrimeGroup.of: Bip340.tweakSecretKey
      RawKey.hashCode:
      Scalar.isHigh: EcdsaSignature.withLowS EcdsaSigner.signDigestRecoverable
      Scalar.isZero: EcSecretKey.tweakAdd EcdsaScheme.complete GroupScalar.invert
      ScalarField.isSet: ScalarField.isInRange ScalarField.isReduced
      Scrypt.chosenRow: Scrypt.roMix
      SerializedKey.restore: EcPublicKey.whole EcSecretKey.whole
      SshWrapper.<init>: X25519Unwrapper.<init>
      Stanza.decode: HpkeUnwrapper.unwrap Stanza.bytes
      Stanza.encode: Header.encode HpkeWrapper.wrap Passphrase.wrap Stanza.appendTo X25519Wrapper.wrap
      SwuMap.of: HashToCurve.point
      X25519PublicKey.getU: Curve25519KeyFactory.numbers
      """;

  @Test
  void noSecretReachesABranchAnIndexADivisionOrBigInteger() throws Exception {
    Program library = new Program(ROOT.resolve("lib/target/classes")).without(STUDY_CODE);
    List<Program.Method> entries = new ArrayList<>(library.named(ENTRY_POINTS));
    entries.addAll(library.callersOf(SOURCES));
    LeakCheck check = new LeakCheck(library, entries);
    assertThat(check.leaks).isEmpty();
    assertThat(check.reached)
        .map(Object::toString)
        .contains(
            "P521Kernels.addAffine",
            "P256Lanes.ladderStep",
            "Curve25519Lanes.ladderLink",
            "Curve25519Kernels.addAffine",
            "SwuMap.descend",
            "Secp256k1Lanes.twicePoint",
            "LaneCodec.get",
            "ColumnScan.keep",
            "P384Order.multiply",
            "LoopKernels.run",
            "Nonces.next",
            "Scrypt.salsa",
            "EcSignature.engineSign",
            "X25519KeyAgreement.agree",
            "Hpke.open",
            "SecretKeyInfo.toPkcs8",
            "X25519Wrapper.wrap",
            "SshWrapper.cipher",
            "X25519Unwrapper.<init>",
            "EdwardsPoint.toMontgomery",
            "Rfc8410.toPkcs8",
            "Endomorphism.split");
    // Only the study's sums, and the copy of a public entry, are on no secret's path.
    assertThat(library.named("VectorCode.(?!sum|dik\\w*Study|copyTimes|vectorLength|<).*"))
        .isSubsetOf(check.reached);
    assertThat(check.exceptions()).containsExactlyElementsOf(EXCEPTIONS.lines().toList());
  }

  @Test
  void findsAPlantedLeakOfEachKind() throws Exception {
    Program planted =
        new Program(ROOT.resolve("src/test/system/target/test-classes/dev/trefoil/system/secrets"));
    assertThat(new LeakCheck(planted, planted.named("Planted.clean")).leaks).isEmpty();
    assertThat(new LeakCheck(planted, planted.named("Planted.leak.*")).leaks)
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
