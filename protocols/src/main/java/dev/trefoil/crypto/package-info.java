/** Signatures, key agreement and public-key encryption with real keys, on the tuned engine. */
package dev.trefoil.crypto;
