package dev.trefoil.messaging.study;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Method;
import dev.trefoil.curve.Strategy;
import dev.trefoil.formula.CurveForm;
import dev.trefoil.formula.Packing;
import dev.trefoil.formula.Projection;
import dev.trefoil.messaging.records.FormatException;
import dev.trefoil.messaging.records.RecordKind;
import dev.trefoil.messaging.records.RecordReader;
import dev.trefoil.messaging.records.RecordWriter;
import dev.trefoil.messaging.records.Refusal;
import dev.trefoil.support.Bounds;
import dev.trefoil.support.Curves;
import dev.trefoil.support.Failures;
import dev.trefoil.support.OwnCurves;
import dev.trefoil.threads.EngineKind;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The frame that opens a study. It is the first release's STUDY_OPEN wherever that release could
 * follow, and else STUDY_OPEN_OWN.
 *
 * @param clientPoint the client's public key, encoded and not yet checked
 * @param serverKey the throwaway secret that the user chose for the server
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record StudyOpening(StudyOptions options, byte[] clientPoint, Optional<BigInteger> serverKey) {
  private static final String DIK = "dik";
  private static final String WEIERSTRASS = "weierstrass";

  RecordWriter toFrame() {
    EllipticCurve curve = options.curve();
    boolean own = hasOwnCurve() || serverKey.isPresent();
    RecordWriter out = new RecordWriter(own ? RecordKind.STUDY_OPEN_OWN : RecordKind.STUDY_OPEN);
    if (hasOwnCurve()) {
      out.text(curve.form() == CurveForm.DIK ? DIK : WEIERSTRASS);
      Curves.parameters(curve).forEach(number -> out.bytes(number.toByteArray()));
    } else {
      out.text(curve.name());
    }
    Strategy strategy = options.strategy();
    out.text(options.engineName())
        .text(strategy.projection().id())
        .text(strategy.method().id())
        .text(strategy.packing().id())
        .bytes(clientPoint);
    return own ? out.bytes(serverKey.map(BigInteger::toByteArray).orElse(new byte[0])) : out;
  }

  private boolean hasOwnCurve() {
    return !EllipticCurve.names().contains(options.curve().name());
  }

  static StudyOpening read(RecordReader in) throws FormatException {
    boolean own = in.kind() == RecordKind.STUDY_OPEN_OWN;
    try {
      String name = in.text();
      EllipticCurve curve =
          own && (name.equals(DIK) || name.equals(WEIERSTRASS))
              ? readCurve(name.equals(DIK) ? CurveForm.DIK : CurveForm.WEIERSTRASS, in)
              : EllipticCurve.named(name);
      String engine = in.text();
      Optional<GuestEngine> guest = GuestEngine.named(engine);
      StudyOptions options =
          new StudyOptions(
              curve,
              guest.isPresent() ? EngineKind.SEQUENTIAL : EngineKind.named(engine),
              new Strategy(
                  Projection.named(in.text()), Method.named(in.text()), Packing.named(in.text())),
              guest);
      byte[] clientPoint = in.bytes();
      byte[] serverKey = own ? in.bytes() : new byte[0];
      in.end();
      return new StudyOpening(
          options,
          clientPoint,
          serverKey.length == 0 ? Optional.empty() : Optional.of(new BigInteger(1, serverKey)));
    } catch (IllegalArgumentException e) {
      throw new FormatException(Failures.explain(e));
    }
  }

  /** Bounds every number before any arithmetic, whose cost grows with its size. */
  private static EllipticCurve readCurve(CurveForm form, RecordReader in) throws FormatException {
    List<BigInteger> numbers = new ArrayList<>();
    numbers.add(Bounds.bits("The curve's p", new BigInteger(1, in.bytes()), StudyOptions.MAX_BITS));
    while (numbers.size() < (form == CurveForm.DIK ? 6 : 7)) {
      BigInteger number = new BigInteger(1, in.bytes());
      numbers.add(Bounds.bits("A number of the curve", number, StudyOptions.MAX_BITS + 1));
    }
    return Curves.listed(OwnCurves.of(form, numbers));
  }

  /** Puts an older server's refusal of this frame, known only by its words, into better ones. */
  Refusal explain(Refusal refusal) {
    String words = Failures.explain(refusal);
    String lacking;
    if (words.contains("record of unknown kind")) {
      lacking =
          hasOwnCurve()
              ? "toy curves and curves of your own; upgrade it, or choose a named curve such as dik256k1"
              : "chosen keys; upgrade it, or leave the server's key to chance";
    } else if (words.contains("no engine named 'lanes'")) {
      lacking = "the lanes engine; upgrade it, or choose another engine";
    } else {
      return refusal;
    }
    return new Refusal(refusal.reason(), "the server's Trefoil is too old for " + lacking);
  }
}
