/** Study mode: the paper's ElGamal exchange on any engine, with throwaway keys. */
package dev.trefoil.messaging.study;
