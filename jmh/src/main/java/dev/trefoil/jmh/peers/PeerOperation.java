package dev.trefoil.jmh.peers;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.constants.Choices;
import dev.trefoil.jmh.harness.Case;

/** What is timed. All but {@link #COLD} are methods of {@link PeerBenchmark}. */
enum PeerOperation {
  SIGN("sign"),
  VERIFY("verify"),
  ECDH("ECDH"),
  PREPARED("verify, prepared key"),
  REPEATED("verify, often-seen key"),
  COLD("first signature");

  private final String title;

  PeerOperation(String title) {
    this.title = title;
  }

  static PeerOperation named(String name) {
    return Choices.named("operation", name, values());
  }

  String title() {
    return title;
  }

  /** Tells whether it runs on every chosen curve unasked; the others then run on P-256 alone. */
  boolean isBasic() {
    return this == SIGN || this == VERIFY || this == ECDH;
  }

  Case on(EllipticCurve curve, PeerProvider peer) {
    return Case.of(this == COLD ? ColdStart.class : PeerBenchmark.class, toString())
        .with("curve", curve.name())
        .with("provider", peer);
  }

  @Override
  public String toString() {
    return Choices.id(this);
  }
}
