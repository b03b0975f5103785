/**
 * What protocols are written against: a group of prime order with opaque elements and scalars,
 * always on a curve's short Weierstrass model.
 */
package dev.trefoil.group;
