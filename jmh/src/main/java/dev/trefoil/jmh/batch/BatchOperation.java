package dev.trefoil.jmh.batch;

import dev.trefoil.internal.constants.Choices;
import dev.trefoil.jmh.peers.PeerSuite;

/** What a batch can do. */
enum BatchOperation {
  SIGN,
  VERIFY,
  ECDH;

  static BatchOperation named(String name) {
    return Choices.named("operation", name, values());
  }

  boolean existsIn(PeerSuite suite) {
    return this == ECDH ? suite.agrees() : suite.signs();
  }

  @Override
  public String toString() {
    return Choices.id(this);
  }
}
