package dev.trefoil.fuzz.keys;

import static dev.trefoil.fuzz.harness.Target.requireEqual;

import dev.trefoil.crypto.Ecdsa;
import dev.trefoil.fuzz.harness.Target;
import dev.trefoil.internal.encoding.Der;
import dev.trefoil.internal.encoding.DerException;
import dev.trefoil.internal.encoding.DerReader;
import dev.trefoil.keys.EcSecretKey;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** DER has one encoding, so whatever is read is written back to the same bytes. */
public final class DerTarget implements Target {
  private static final int DEEPEST = 16;

  @Override
  public List<byte[]> seeds() {
    List<byte[]> seeds = new ArrayList<>(List.of(Der.oid("2.25.123456789012345678901234567890")));
    for (EcSecretKey key : SampleKeys.keys()) {
      seeds.addAll(
          List.of(key.getEncoded(), key.publicKey().getEncoded(), Ecdsa.sign(key, new byte[0])));
    }
    return seeds;
  }

  @Override
  public boolean accepts(byte[] input) throws Exception {
    Optional<byte[]> written =
        Target.attempt(DerException.class, () -> rewrite(new DerReader(input), 0));
    written.ifPresent(bytes -> requireEqual(bytes, input, "DER is written as it was read"));
    return written.isPresent();
  }

  private static byte[] rewrite(DerReader in, int depth) throws DerException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    while (in.hasMore()) {
      byte[] element = in.element();
      int tag = Byte.toUnsignedInt(element[0]);
      DerReader one = new DerReader(element);
      out.writeBytes(
          switch (tag) {
            case Der.INTEGER -> Der.integer(one.integer());
            case Der.BIT_STRING -> Der.bitString(one.bitString());
            case Der.OID -> Der.oid(one.oid());
            case Der.SEQUENCE, Der.SET, Der.EXPLICIT ->
                Der.element(
                    tag, depth < DEEPEST ? rewrite(one.enter(tag), depth + 1) : one.content(tag));
            default -> Der.element(tag, one.content(tag));
          });
      one.end();
    }
    return out.toByteArray();
  }
}
