/** Curves of prime order, made from a seed or by a rule, so that anyone can make them again. */
package dev.trefoil.lab.curves;
