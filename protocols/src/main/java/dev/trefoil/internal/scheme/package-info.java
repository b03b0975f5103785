/**
 * ECDSA, ECDH, HPKE and ElGamal, each written once for any group, with the HMAC, key derivation and
 * nonces that they need.
 */
package dev.trefoil.internal.scheme;
