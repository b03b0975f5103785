/** Alkhatib and Aldalbahy's curves: making 3DIK curves of prime order, and auditing any curve. */
package dev.trefoil.lab.alkhatib;
