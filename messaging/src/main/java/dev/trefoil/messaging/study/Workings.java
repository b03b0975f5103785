package dev.trefoil.messaging.study;

import static dev.trefoil.messaging.study.StudyStep.Sort.DIGITS;
import static dev.trefoil.messaging.study.StudyStep.Sort.SECRET;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import dev.trefoil.formula.CurveForm;
import dev.trefoil.internal.encoding.DerException;
import dev.trefoil.internal.encoding.DerReader;
import dev.trefoil.messaging.study.StudyStep.ShownValue;
import dev.trefoil.messaging.study.StudyStep.Sort;
import dev.trefoil.study.ElGamalCiphertext;
import dev.trefoil.study.StudyKey;
import dev.trefoil.support.Curves;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Writes out what one step computed, as equations. The client's key is d, with P = dG, and the
 * server's is e, with Q = eG. An instance serves one step.
 */
final class Workings {
  private final EllipticCurve curve;
  private final List<ShownValue> values = new ArrayList<>();
  private int block;

  Workings(EllipticCurve curve) {
    this.curve = curve;
  }

  List<ShownValue> keys(boolean client, StudyKey key) {
    if (Curves.isSmall(curve)) {
      values.add(ShownValue.words("Curve", Curves.describe(curve)));
    }
    add("Private key", SECRET, client ? "d" : "e", key.secret());
    String equation = fill(client ? "P = dG" : "Q = eG", "%s·%s", key.secret(), curve.basePoint());
    add("Public key", DIGITS, equation, key.publicPoint());
    return values;
  }

  List<ShownValue> agreement(boolean client, StudyKey own, Point peer, Point shared) {
    add((client ? "Server's" : "Client's") + " public key", DIGITS, client ? "Q" : "P", peer);
    String equation = fill(client ? "S = dQ" : "S = eP", "%s·%s", own.secret(), peer);
    add("Shared point", SECRET, equation, shared);
    BigInteger x = curve.toWeierstrass(shared).x();
    String padded = String.format("%" + 2 * curve.fieldBytes() + "s", show(x)).replace(' ', '0');
    add("Shared secret", SECRET, x("S", shared), Curves.isSmall(curve) ? x : padded);
    return values;
  }

  List<ShownValue> points(MessageCode code, byte[] text, List<Point> points) {
    values.add(ShownValue.words("Rule", code.rule()));
    for (String derivation : code.derivations(text, points)) {
      block++;
      add("Point " + block, DIGITS, derivation, points.get(block - 1));
    }
    return values;
  }

  List<ShownValue> encryption(Point q, List<StudyCipher.Sealed> blocks, ChosenNumbers chosen) {
    if (!chosen.masks().isEmpty() && chosen.masks().size() < blocks.size()) {
      values.add(
          ShownValue.words(
              "Warning",
              "A k is used again here. Whoever knows one point under it can unmask the others."));
    }
    for (StudyCipher.Sealed each : blocks) {
      block++;
      BigInteger k = each.k().secret();
      add(inBlock("k"), SECRET, "k", k);
      String hint = fill("C₁ = kG", "%s·%s", k, curve.basePoint());
      add(inBlock("C1"), DIGITS, hint, each.k().publicPoint());
      String masked =
          fill("C₂ = M + kQ", "%s + %s·%s = %s + %s", each.m(), k, q, each.m(), each.kQ());
      add(inBlock("C2"), DIGITS, masked, each.c2());
    }
    return values;
  }

  List<ShownValue> signing(StudyKey own, byte[] statement, StudyCipher.Signing signing) {
    BigInteger z = digest(statement);
    BigInteger t = signing.t().secret();
    Point point = signing.t().publicPoint();
    add("Nonce", SECRET, "t", t);
    add("Nonce's point", DIGITS, fill("R = tG", "%s·%s", t, curve.basePoint()), point);
    add("Signature's r", DIGITS, "r = " + residue("R", point), signing.r());
    String equation =
        fill(
            "s = (z + rd)/t mod n",
            "(%s + %s·%s)/%s mod %s",
            z,
            signing.r(),
            own.secret(),
            t,
            curve.order());
    add("Signature's s", DIGITS, equation, signing.s());
    add("Signature", DIGITS, "DER(r, s)", HexFormat.of().formatHex(signing.toDer()));
    return values;
  }

  /** The verdict is the engine's. The values behind it are computed again here, untimed. */
  List<ShownValue> verification(
      Point signer, byte[] statement, ElGamalCiphertext ciphertext, byte[] der, boolean good) {
    for (ElGamalCiphertext.Block each : ciphertext.blocks()) {
      block++;
      add(inBlock("C1"), DIGITS, "C₁", each.c1());
      add(inBlock("C2"), DIGITS, "C₂", each.c2());
    }
    block = 0;
    add("Signature", DIGITS, "DER(r, s)", HexFormat.of().formatHex(der));
    BigInteger z = digest(statement);
    signature(der).ifPresent(rs -> check(signer, z, rs.get(0), rs.get(1)));
    values.add(ShownValue.words("Verdict", good ? "signature verified" : "signature is wrong"));
    return values;
  }

  private Optional<List<BigInteger>> signature(byte[] der) {
    try {
      DerReader in = DerReader.ofSequence(der);
      return Optional.of(List.of(in.integer(), in.integer()))
          .filter(
              rs -> rs.stream().allMatch(v -> v.signum() > 0 && v.compareTo(curve.order()) < 0));
    } catch (DerException noSignature) {
      return Optional.empty();
    }
  }

  private void check(Point signer, BigInteger z, BigInteger r, BigInteger s) {
    BigInteger n = curve.order();
    BigInteger u1 = z.multiply(s.modInverse(n)).mod(n);
    BigInteger u2 = r.multiply(s.modInverse(n)).mod(n);
    add("Signature's r", DIGITS, "r", r);
    add("Signature's s", DIGITS, "s", s);
    add("First factor", DIGITS, fill("u₁ = z/s mod n", "%s/%s mod %s", z, s, n), u1);
    add("Second factor", DIGITS, fill("u₂ = r/s mod n", "%s/%s mod %s", r, s, n), u2);
    Point left = curve.multiply(curve.basePoint(), u1);
    Point right = curve.multiply(signer, u2);
    Point sum = curve.add(left, right);
    String equation =
        fill(
            "V = u₁G + u₂P",
            "%s·%s + %s·%s = %s + %s",
            u1,
            curve.basePoint(),
            u2,
            signer,
            left,
            right);
    add("Their sum", DIGITS, equation, sum);
    if (!sum.isInfinity()) {
      add("Must equal r", DIGITS, residue("V", sum), curve.toWeierstrass(sum).x().mod(n));
    }
  }

  List<ShownValue> decryption(
      StudyKey own, List<StudyCipher.Opened> blocks, Optional<byte[]> text) {
    for (StudyCipher.Opened each : blocks) {
      block++;
      String equation =
          fill(
              "M = C₂ − eC₁",
              "%s − %s·%s = %s − %s",
              each.block().c2(),
              own.secret(),
              each.block().c1(),
              each.block().c2(),
              each.eC1());
      add("Point " + block, DIGITS, equation, each.m());
    }
    text.ifPresent(bytes -> values.add(ShownValue.words("Plaintext", new String(bytes, UTF_8))));
    return values;
  }

  private BigInteger digest(byte[] statement) {
    String hash = HexFormat.of().formatHex(StudyCipher.hash(curve).digest(statement));
    add("Hash", DIGITS, StudyCipher.hash(curve) + "(keys, envelope, ciphertext)", hash);
    BigInteger z = StudyCipher.z(curve, statement);
    int bits = Math.min(curve.order().bitLength(), 4 * hash.length());
    add("Its leading bits", DIGITS, "z = the hash's first " + bits + " bits", z);
    return z;
  }

  /** Secrets and signatures take x from the Weierstrass form, where a small curve's is x + a. */
  private String x(String name, Point point) {
    if (curve.form() == CurveForm.WEIERSTRASS) {
      return "x(" + name + ")";
    }
    return Curves.isSmall(curve)
        ? fill("(x(" + name + ") + a) mod p", "(%s + %s) mod %s", point.x(), curve.a(), curve.p())
        : "x(" + name + " in Weierstrass form)";
  }

  private String residue(String name, Point point) {
    if (curve.form() == CurveForm.DIK && Curves.isSmall(curve)) {
      return fill(
          "(x(" + name + ") + a) mod p mod n",
          "(%s + %s) mod %s mod %s",
          point.x(),
          curve.a(),
          curve.p(),
          curve.order());
    }
    return fill(x(name, point) + " mod n", "%s mod %s", point.x(), curve.order());
  }

  /** Only a small curve's numbers are short enough to be filled in. */
  @SuppressWarnings("AnnotateFormatMethod") // Every number is turned into text first.
  private String fill(String symbols, String pattern, Object... numbers) {
    return Curves.isSmall(curve)
        ? symbols + " = " + pattern.formatted(Stream.of(numbers).map(this::show).toArray())
        : symbols;
  }

  private String inBlock(String name) {
    return "Block " + block + " " + name;
  }

  private void add(String label, Sort sort, String equation, Object value) {
    values.add(new ShownValue(label, equation, show(value), sort, block));
  }

  private String show(Object value) {
    if (value instanceof Point point && !point.isInfinity()) {
      return "(" + show(point.x()) + ", " + show(point.y()) + ")";
    }
    return value instanceof BigInteger number ? Curves.digits(curve, number) : value.toString();
  }
}
