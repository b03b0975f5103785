package dev.trefoil.messaging.mailbox;

import dev.trefoil.crypto.Hpke;
import dev.trefoil.messaging.identity.Identity;
import dev.trefoil.messaging.identity.PublicIdentity;
import dev.trefoil.messaging.message.Meter;
import dev.trefoil.messaging.message.Summary;
import dev.trefoil.messaging.wire.FormatException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.GeneralSecurityException;
import java.util.HexFormat;

/** A message's body: its content, sealed to the recipient with HPKE. */
final class Bodies {
  private Bodies() {}

  static Content seal(InputStream content, PublicIdentity recipient, OutputStream body, Meter meter)
      throws IOException {
    ByteArrayOutputStream plain = new ByteArrayOutputStream();
    Content seen = Content.copy(content, plain, meter);
    body.write(Hpke.seal(recipient.encryptionKey(), new byte[0], new byte[0], plain.toByteArray()));
    return seen;
  }

  /** Decrypts a body, and fails at the end unless the content is what the sender signed. */
  static Content open(
      InputStream body, Identity recipient, Summary signed, OutputStream content, Meter meter)
      throws IOException {
    Content seen;
    try {
      byte[] plain =
          Hpke.open(recipient.decryptionKey(), new byte[0], new byte[0], body.readAllBytes());
      seen = Content.copy(new ByteArrayInputStream(plain), content, meter);
    } catch (GeneralSecurityException e) {
      throw new FormatException("its body was changed, or sealed to someone else");
    }
    if (!signed.describes(seen.size(), seen.sha256())) {
      throw new FormatException("its content is not what the sender signed");
    }
    return seen;
  }

  /** Shows the first bytes of a body. */
  static String show(byte[] start) {
    return HexFormat.of().formatHex(start);
  }
}
