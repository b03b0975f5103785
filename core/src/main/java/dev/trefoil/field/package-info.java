/**
 * Field elements as arrays of limbs, and the kernels on them: generated, or on the generic loop.
 */
package dev.trefoil.field;
