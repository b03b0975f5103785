package dev.trefoil.messaging.transfer;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The versions of the protocol, in the order of preference. TLS chooses one by its ALPN name. */
public enum ProtocolVersion {
  /** Adds resuming and cancelling, and has a certificate that any X.509 parser takes. */
  TWO("trefoil/2"),
  /** That of release 0.1.0. */
  ONE("trefoil");

  private final String alpn;

  ProtocolVersion(String alpn) {
    this.alpn = alpn;
  }

  static String[] names() {
    return Stream.of(values()).map(version -> version.alpn).toArray(String[]::new);
  }

  /** Returns the version that a handshake chose. A peer that names none speaks the first. */
  static ProtocolVersion named(@Nullable String alpn) {
    return TWO.alpn.equals(alpn) ? TWO : ONE;
  }
}
