/**
 * The tuned engine's multiplications on Curve25519, in its Edwards and Montgomery forms. Nothing
 * here branches on a secret or uses one as an index, unless its name says {@code Vartime}.
 */
package dev.trefoil.internal.edwards;
