package dev.trefoil.messaging.study;

import dev.trefoil.curve.Point;
import dev.trefoil.study.Study;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.util.List;

/** The way from a message's bytes to points of a curve, and back. */
sealed interface MessageCode permits KoblitzCode, TableCode {
  /** With a larger cofactor, Koblitz's 256 tries would too often miss the base point's group. */
  BigInteger MOST_KOBLITZ_COFACTOR = BigInteger.valueOf(8);

  /** Returns the code that both sides use on a study's curve. */
  static MessageCode of(Study study) {
    return study.blockBytes() > 0 && study.curve().cofactor().compareTo(MOST_KOBLITZ_COFACTOR) <= 0
        ? new KoblitzCode(study)
        : new TableCode(study.curve());
  }

  /** Returns how many points a message takes. */
  int blocks(byte[] message);

  /** Tells whether a message of so many bytes can take so many points. */
  boolean fits(int bytes, int blocks);

  List<Point> embed(byte[] message);

  /** Undoes {@link #embed}, and refuses points that it cannot have made. */
  byte[] extract(List<Point> points) throws GeneralSecurityException;

  /** States the rule, in a sentence or two. */
  String rule();

  /** Returns how each of a message's points follows from the rule. */
  List<String> derivations(byte[] message, List<Point> points);
}
