package dev.trefoil.jmh.peers;

import dev.trefoil.internal.constants.Choices;
import dev.trefoil.jmh.harness.Case;
import dev.trefoil.jmh.peers.PeerSuite.Family;

/** What is timed. */
enum PeerOperation {
  SIGN("sign"),
  VERIFY("verify"),
  ECDH("ECDH"),
  PREPARED("verify, prepared key"),
  REPEATED("verify, often-seen key"),
  COLD("first signature"),
  SUM_256("sum of 256 products"),
  SUM_4096("sum of 4,096 products");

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

  boolean isSum() {
    return this == SUM_256 || this == SUM_4096;
  }

  boolean existsIn(PeerSuite suite) {
    return switch (this) {
      case SIGN, VERIFY -> suite.signs();
      case ECDH -> suite.agrees();
      case PREPARED, REPEATED, COLD ->
          suite.family() == Family.EC || suite.family() == Family.ED25519;
      case SUM_256, SUM_4096 -> suite.family() == Family.EC;
    };
  }

  /** Tells whether a peer that has the suite also has this. */
  boolean isOfferedBy(PeerProvider peer, PeerSuite suite) {
    return isSum()
        ? peer.isTrefoil() || peer == PeerProvider.BC
        : this != COLD || peer.usesJca(suite);
  }

  Case on(PeerSuite suite, PeerProvider peer) {
    return Case.of(this == COLD ? ColdStart.class : PeerBenchmark.class, toString())
        .with("curve", suite)
        .with("provider", peer);
  }

  @Override
  public String toString() {
    return Choices.id(this);
  }
}
