package dev.trefoil.internal.scheme;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.crypto.Ecdh;
import dev.trefoil.crypto.Ecdsa;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.hash.Hash;
import dev.trefoil.internal.encoding.CurveSpec;
import dev.trefoil.internal.group.Group;
import dev.trefoil.internal.group.Scalar;
import dev.trefoil.internal.group.ScalarField;
import dev.trefoil.internal.weierstrass.TunedGroup;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.oracle.Oracle;
import dev.trefoil.provider.TrefoilProvider;
import dev.trefoil.testkit.Needs;
import dev.trefoil.testkit.Slow;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.security.InvalidKeyException;
import java.security.Provider;
import java.security.Signature;
import java.security.spec.ECPoint;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** NIST's CAVP vectors on the five prime curves. The counts show that no case was passed over. */
@Slow
class NistVectorsTest {
  private record Case(String[] section, Map<String, String> values) {
    EllipticCurve curve() {
      return EllipticCurve.named(section[0]);
    }

    Hash hash() {
      return Hash.named(section[1]);
    }

    BigInteger number(String name) {
      return new BigInteger(values.get(name), 16);
    }

    byte[] bytes(String name) {
      return HexFormat.of().parseHex(values.get(name));
    }

    EcPublicKey publicKey(String name) throws InvalidKeyException {
      ECPoint point = new ECPoint(number(name + "x"), number(name + "y"));
      return EcPublicKey.of(new CurveSpec(curve()), point);
    }

    EcSecretKey secretKey(String name) throws InvalidKeyException {
      return EcSecretKey.of(new CurveSpec(curve()), number(name));
    }

    byte[] signature() {
      return Oracle.of(curve()).der(number("R"), number("S"));
    }
  }

  private static List<Case> cases(String file, String lastField) throws IOException {
    List<Case> cases = new ArrayList<>();
    String[] section = {};
    Map<String, String> values = new HashMap<>();
    for (String line : Files.readAllLines(Needs.vectors("nist").resolve(file))) {
      String[] pair = line.strip().split(" = ", 2);
      if (line.startsWith("[")) {
        section = line.strip().replaceAll("[\\[\\]]", "").split(",");
      } else if (pair.length == 2) {
        values.put(pair[0], pair[1]);
        if (pair[0].equals(lastField)) {
          cases.add(new Case(section, Map.copyOf(values)));
        }
      }
    }
    return cases;
  }

  @Test
  void verification() throws Exception {
    Provider provider = new TrefoilProvider();
    List<Case> cases = cases("SigVer.rsp", "Result");
    assertThat(cases).hasSize(300);
    for (Case c : cases) {
      boolean expected = c.values.get("Result").startsWith("P");
      EcPublicKey key = c.publicKey("Q");
      assertThat(Ecdsa.verifier(key).withHash(c.hash()).verify(c.bytes("Msg"), c.signature()))
          .as("%s", c)
          .isEqualTo(expected);
      Signature jca = Signature.getInstance(c.hash().name() + "withECDSA", provider);
      jca.initVerify(key);
      jca.update(c.bytes("Msg"));
      assertThat(jca.verify(c.signature())).as("%s", c).isEqualTo(expected);
    }
  }

  @Test
  void signingWithTheGivenNonce() throws Exception {
    List<Case> cases = cases("SigGen.txt", "S");
    assertThat(cases).hasSize(240);
    for (Case c : cases) {
      Group group = TunedGroup.of(c.curve());
      ScalarField scalars = group.scalars();
      Scalar k = scalars.ofVartime(c.number("k"));
      EcdsaSignature signature =
          EcdsaScheme.complete(
              scalars.ofVartime(c.number("d")),
              EcdsaScheme.digestToScalar(scalars, c.hash().digest(c.bytes("Msg"))),
              k.invert(),
              scalars.fromBytes(group.multiplyBase(k).x()));
      assertThat(signature.toDer()).as("%s", c).isEqualTo(c.signature());
      assertThat(c.secretKey("d").publicKey()).isEqualTo(c.publicKey("Q"));
    }
  }

  @Test
  void keyAgreement() throws Exception {
    List<Case> cases = cases("KAS_ECC_CDH_PrimitiveTest.txt", "ZIUT");
    assertThat(cases).hasSize(125);
    for (Case c : cases) {
      EcSecretKey own = c.secretKey("dIUT");
      assertThat(own.publicKey()).isEqualTo(c.publicKey("QIUT"));
      assertThat(Ecdh.agree(own, c.publicKey("QCAVS"))).as("%s", c).isEqualTo(c.bytes("ZIUT"));
    }
  }
}
