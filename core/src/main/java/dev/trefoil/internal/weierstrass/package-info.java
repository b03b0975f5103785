/**
 * The tuned engine's scalar multiplications, written once for all curves on top of the kernels.
 * Nothing here branches on a secret or uses one as an index, unless its name says {@code Vartime}.
 */
package dev.trefoil.internal.weierstrass;
