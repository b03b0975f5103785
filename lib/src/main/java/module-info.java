/** Elliptic-curve cryptography that you can both read and ship. */
module dev.trefoil {
  exports dev.trefoil.curve;
  exports dev.trefoil.engine;
  exports dev.trefoil.formula;
}
