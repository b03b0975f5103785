package dev.trefoil.messaging.study;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import dev.trefoil.formula.CurveForm;
import dev.trefoil.study.Study;
import dev.trefoil.support.Curves;
import dev.trefoil.support.figures.Figures;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.util.List;

/** The library's embedding of several bytes in each point's x. */
record KoblitzCode(Study study) implements MessageCode {
  @Override
  public int blocks(byte[] message) {
    return blocks(message.length);
  }

  private int blocks(int bytes) {
    return (bytes + study.blockBytes() - 1) / study.blockBytes();
  }

  @Override
  public boolean fits(int bytes, int blocks) {
    return blocks == blocks(bytes);
  }

  @Override
  public List<Point> embed(byte[] message) {
    return study.embed(message);
  }

  @Override
  public byte[] extract(List<Point> points) throws GeneralSecurityException {
    return study.extract(points);
  }

  @Override
  public String rule() {
    return "Koblitz's: a point's %s is the byte 1, up to %s of the text, and the first byte that gives a point."
        .formatted(
            study.curve().form() == CurveForm.DIK ? "x in Weierstrass form" : "x",
            Figures.count(study.blockBytes(), "byte"));
  }

  @Override
  public List<String> derivations(byte[] message, List<Point> points) {
    EllipticCurve curve = study.curve();
    return points.stream()
        .map(point -> curve.toWeierstrass(point).x())
        .map(x -> Curves.isSmall(curve) ? "bytes " + bytesOf(x) + " = " + x + " → M" : "M")
        .toList();
  }

  private static String bytesOf(BigInteger x) {
    StringBuilder text = new StringBuilder();
    for (byte each : x.toByteArray()) {
      text.append(text.isEmpty() ? "" : " ").append(each & 0xff);
    }
    return text.toString();
  }
}
