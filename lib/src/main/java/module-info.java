/** Elliptic-curve cryptography that you can both read and ship. */
module dev.trefoil {
  exports dev.trefoil.crypto;
  exports dev.trefoil.curve;
  exports dev.trefoil.engine;
  exports dev.trefoil.formula;
  exports dev.trefoil.hash;
  exports dev.trefoil.keyfile;
  exports dev.trefoil.keys;
  exports dev.trefoil.provider;
  exports dev.trefoil.sealed;
  exports dev.trefoil.study;
  exports dev.trefoil.threads;

  provides java.security.Provider with
      dev.trefoil.provider.TrefoilProvider;
}
