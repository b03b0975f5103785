package dev.trefoil.jmh.batch;

import dev.trefoil.internal.constants.Choices;

/** What a batch can do. */
enum BatchOperation {
  SIGN,
  VERIFY,
  ECDH;

  static BatchOperation named(String name) {
    return Choices.named("operation", name, values());
  }

  @Override
  public String toString() {
    return Choices.id(this);
  }
}
