/** Trefoil beside other libraries, through the same JCA calls wherever they have them. */
package dev.trefoil.jmh.peers;
