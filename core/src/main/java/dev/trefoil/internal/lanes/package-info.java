/**
 * The same field operation on several independent values at once: in SIMD lanes through the Vector
 * API, or one value at a time. Only generated classes name the Vector API.
 */
package dev.trefoil.internal.lanes;
