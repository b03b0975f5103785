/** The client and the server under load, as real processes on loopback. */
package dev.trefoil.jmh.load;
