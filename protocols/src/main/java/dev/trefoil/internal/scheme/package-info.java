/** HMAC and the key derivations built on it. */
package dev.trefoil.internal.scheme;
