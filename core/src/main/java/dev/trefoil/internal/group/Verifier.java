package dev.trefoil.internal.group;

/** The curve arithmetic of verifying signatures under one public key Q. Thread-safe. */
public interface Verifier {
  /** Tells whether uG + vQ is finite and has an x congruent to r modulo n. Public values only. */
  boolean sumHasXVartime(Scalar u, Scalar v, Scalar r);
}
