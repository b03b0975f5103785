/** The hash functions that signatures and key derivation can use. */
package dev.trefoil.hash;
