/** Trefoil beside other providers, through the same JCA calls. */
package dev.trefoil.jmh.peers;
