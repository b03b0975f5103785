/** Sealed files beside the bare cipher, in memory, and beside age itself, from file to file. */
package dev.trefoil.jmh.sealed;
