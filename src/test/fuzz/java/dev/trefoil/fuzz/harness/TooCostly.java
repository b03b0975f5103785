package dev.trefoil.fuzz.harness;

/** Abandons an input that asks for slow work within the documented limits. It is no finding. */
public final class TooCostly extends Error {
  private static final long serialVersionUID = 1;
}
