/** Delete this file if your program runs only on the class path. */
module example {
  requires dev.trefoil;

  uses java.security.Provider;
}
