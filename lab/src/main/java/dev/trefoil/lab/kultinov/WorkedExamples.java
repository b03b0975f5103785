package dev.trefoil.lab.kultinov;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Method;
import dev.trefoil.curve.Point;
import dev.trefoil.curve.Strategy;
import dev.trefoil.engine.Engine;
import dev.trefoil.formula.Projection;
import dev.trefoil.hash.Hash;
import dev.trefoil.internal.group.AffinePoint;
import dev.trefoil.internal.group.Group;
import dev.trefoil.internal.group.Scalar;
import dev.trefoil.internal.scheme.ElGamalScheme;
import dev.trefoil.internal.scheme.EngineGroup;
import dev.trefoil.support.figures.Table;
import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

/**
 * The paper's Tables 6 and 7, computed again on our own integers. The paper prints no private key,
 * so its ciphertext can only be checked to lie on the curve, and its signature to verify.
 *
 * @param <M> the type of the integers' magnitudes
 */
public final class WorkedExamples<M> {
  /** One line of a table: what we computed, and what the paper prints. */
  public record Comparison(String name, String ours, String paper) {
    /** Tells whether the two are the same. */
    public boolean agrees() {
      return ours.equals(paper);
    }
  }

  private static final EllipticCurve CURVE = IntegerKind.CURVE;
  private static final int KOBLITZ_FACTOR = 10;

  private static final String MESSAGE = "986782900181143871212342314312";
  private static final String EMBEDDED_X = "9867829001811438712123423143120";
  private static final String EMBEDDED_Y =
      "2196348078618827511118477981636656982591377148662893949597";
  private static final String P1_X = "3791578262768645796343505216555460245718061067438303764475";
  private static final String P1_Y = "2162218313333713175244319383127064782727282580321136401970";
  private static final String P2_X = "152545346884612895823185990037253449563301612658927710352";
  private static final String P2_Y = "2555668134232493799981445123861833291704734812170729850119";

  private static final String STATED_MESSAGE = "89382075487284788345345";
  private static final String HASH =
      "185F8DB32271FE25F561A6FC938B2E264306EC304EDA518007D1764826381969";
  private static final String Z = "597630496134934525062152428636758271059776916513804145024";
  private static final String R = "1131376258843917720091875844748311029151964753646636471475";
  private static final String S = "4357797412442008277179215604970751649941568938148867756195";
  private static final String U1 = "3046439475643938091811248233621120317830886743790315112337";
  private static final String U2 = "4568854499746066067863265371343606136890756961925481503622";

  /** The signer's public key, from the paper's Figures 8 and 9. */
  private static final Point SIGNER =
      CURVE.point(
          new BigInteger("5992042714833119473872927331562258854810758336285702136348"),
          new BigInteger("561662402552094169351427063776035403397826599840982573937"));

  private final Magnitudes<M> kind;
  private final Engine engine;
  private final OwnInteger<M> p;

  private WorkedExamples(Magnitudes<M> kind, Engine engine) {
    this.kind = kind;
    this.engine = engine;
    p = OwnInteger.of(kind, CURVE.p());
  }

  /**
   * Computes on one of {@link IntegerKind#own}, in affine coordinates, which are the faster on
   * digits and bits.
   */
  public static WorkedExamples<?> on(IntegerKind representation) {
    Strategy strategy = new Strategy(Projection.AFFINE, Method.LTR);
    return new WorkedExamples<>(
        representation.magnitudes(), representation.engine(strategy, () -> {}));
  }

  /** Returns Table 6. The encryption is under a new throwaway key. */
  public List<Comparison> elGamal(SecureRandom random) {
    Point embedded = embed(number(MESSAGE)).orElseThrow();
    Group group = EngineGroup.on(engine, CURVE);
    Scalar secret = group.scalars().random(random);
    ElGamalScheme.MaskedPoint block =
        ElGamalScheme.encryptVartime(
            group, group.multiplyBase(secret), AffinePoint.ofVartime(embedded), random);
    Point decrypted = ElGamalScheme.decryptVartime(group, secret, block).toPointVartime(CURVE);
    OwnInteger<M> plaintext = OwnInteger.of(kind, decrypted.x()).divide(p.constant(KOBLITZ_FACTOR));
    return List.of(
        new Comparison("Pm, x", embedded.x().toString(), EMBEDDED_X),
        new Comparison("Pm, y", embedded.y().toString(), EMBEDDED_Y),
        new Comparison("P1, y from its x", rootLike(P1_X, P1_Y), P1_Y),
        new Comparison("P2, y from its x", rootLike(P2_X, P2_Y), P2_Y),
        new Comparison("Decrypted Pm, x", decrypted.x().toString(), EMBEDDED_X),
        new Comparison("Decrypted Pm, y", decrypted.y().toString(), EMBEDDED_Y),
        new Comparison("Plaintext", plaintext.toString(), MESSAGE));
  }

  /** Returns Table 7. Its hash is not that of the message it states, but of "Hello". */
  public List<Comparison> ecdsa() {
    HexFormat hex = HexFormat.of().withUpperCase();
    byte[] stated = Hash.SHA256.digest(STATED_MESSAGE.getBytes(UTF_8));
    byte[] digest = Hash.SHA256.digest("Hello".getBytes(UTF_8));
    OwnInteger<M> n = OwnInteger.of(kind, CURVE.order());
    OwnInteger<M> z = OwnInteger.of(kind, new BigInteger(1, digest)).shiftRight(256 - 192);
    OwnInteger<M> w = number(S).modInverse(n);
    OwnInteger<M> u1 = z.multiply(w).mod(n);
    OwnInteger<M> u2 = number(R).multiply(w).mod(n);
    Point sum =
        engine.add(
            engine.multiply(CURVE.basePoint(), u1.toBigInteger()),
            engine.multiply(SIGNER, u2.toBigInteger()));
    return List.of(
        new Comparison("HASH(" + STATED_MESSAGE + ")", hex.formatHex(stated), HASH),
        new Comparison("HASH(Hello)", hex.formatHex(digest), HASH),
        new Comparison("z", z.toString(), Z),
        new Comparison("u1", u1.toString(), U1),
        new Comparison("u2", u2.toString(), U2),
        new Comparison("x1 mod n, to equal r", OwnInteger.of(kind, sum.x()).mod(n).toString(), R));
  }

  /** Koblitz's embedding with the paper's K = 10, which fails for one message in a thousand. */
  Optional<Point> embed(OwnInteger<M> message) {
    for (int j = 0; j < KOBLITZ_FACTOR; j++) {
      OwnInteger<M> x = message.multiply(p.constant(KOBLITZ_FACTOR)).add(p.constant(j));
      Optional<OwnInteger<M>> y = root(x);
      if (y.isPresent()) {
        return Optional.of(CURVE.point(x.toBigInteger(), y.get().toBigInteger()));
      }
    }
    return Optional.empty();
  }

  /** Returns a y for x. As p ≡ 3 mod 4, a square's root is its power (p + 1)/4. */
  private Optional<OwnInteger<M>> root(OwnInteger<M> x) {
    OwnInteger<M> square =
        x.multiply(x)
            .add(OwnInteger.of(kind, CURVE.a()))
            .multiply(x)
            .add(OwnInteger.of(kind, CURVE.b()))
            .mod(p);
    OwnInteger<M> y = square.modPow(p.add(p.constant(1)).shiftRight(2), p);
    return y.multiply(y).mod(p).compareTo(square) == 0 ? Optional.of(y) : Optional.empty();
  }

  /** Of the two values of y for x, returns the one on the same side of p/2 as the paper's. */
  private String rootLike(String x, String paper) {
    OwnInteger<M> half = p.shiftRight(1);
    return root(number(x))
        .map(y -> y.compareTo(half) == number(paper).compareTo(half) ? y : p.subtract(y))
        .map(OwnInteger::toString)
        .orElse("none");
  }

  private OwnInteger<M> number(String decimal) {
    return OwnInteger.of(kind, new BigInteger(decimal));
  }

  /** Returns lines as a table, which repeats the paper's value only where it differs. */
  public static Table table(List<Comparison> lines) {
    Table table = new Table(3, "Parameter", "Ours", "The paper's");
    lines.forEach(line -> table.row(line.name, line.ours, line.agrees() ? "same" : line.paper));
    return table;
  }
}
