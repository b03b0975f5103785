/**
 * Constant-time arithmetic modulo a prime: generated kernels on limbs, and a generic loop on words.
 */
package dev.trefoil.internal.field;
