/** Elliptic curves beside the JDK's AES, 3DES, RSA and DSA, by time, CPU and memory. */
package dev.trefoil.jmh.ciphers;
