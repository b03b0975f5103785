/**
 * What the schemes are written against: a group of prime order with opaque points and scalars,
 * always on a curve's short Weierstrass model.
 */
package dev.trefoil.internal.group;
