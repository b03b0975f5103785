package dev.trefoil.internal.scheme;

import dev.trefoil.internal.encoding.Der;
import dev.trefoil.internal.encoding.DerException;
import dev.trefoil.internal.encoding.DerReader;
import dev.trefoil.internal.group.ScalarField;
import java.math.BigInteger;

/** Says why {@link EcdsaSignature} did not parse some bytes. */
public final class SignatureFaults {
  private static final String OUT_OF_RANGE =
      "r or s is 0 or not below the curve's order, so it is damaged or for another curve";

  private SignatureFaults() {}

  /** Returns the fault of bytes that were to be SEQUENCE { r, s }. */
  public static String ofDer(ScalarField scalars, byte[] der) {
    if (!new DerReader(der).nextIs(Der.SEQUENCE)) {
      return der.length == 0 ? "it is empty" : "it does not start as DER does";
    }
    try {
      DerReader members = DerReader.ofSequence(der);
      byte[][] integers = {members.content(Der.INTEGER), members.content(Der.INTEGER)};
      members.end();
      return ofIntegers(scalars, integers);
    } catch (DerException e) {
      return e.getMessage() + "; copy it again from its source";
    }
  }

  private static String ofIntegers(ScalarField scalars, byte[][] integers) {
    int widest = 0;
    for (byte[] integer : integers) {
      if (integer.length > 1 && integer[0] == 0 && integer[1] >= 0) {
        return "r or s has a needless leading zero; its signer must write the shortest form";
      }
      if (integer.length > 0 && integer[0] < 0) {
        return "r or s is negative; its signer must put a zero byte before a top bit that is set";
      }
      widest = Math.max(widest, new BigInteger(1, integer).bitLength());
    }
    return widest > scalars.bits()
        ? ("r and s are too wide for this curve, with up to " + widest + " bits where it has ")
            + (scalars.bits() + "; use the signer's key, which is on a larger curve")
        : OUT_OF_RANGE;
  }

  /** Returns the fault of bytes that were to be r ‖ s. */
  public static String ofFixedWidth(ScalarField scalars, byte[] bytes) {
    int length = 2 * scalars.byteLength();
    return bytes.length == length
        ? OUT_OF_RANGE
        : "it has " + bytes.length + " bytes, where r and s side by side have " + length;
  }
}
