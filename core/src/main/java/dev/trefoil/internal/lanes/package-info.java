/**
 * Four field elements in the four lanes of a SIMD register, and the decision when to use them. Only
 * the generated {@code VectorCode} names the Vector API.
 */
package dev.trefoil.internal.lanes;
