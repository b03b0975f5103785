/**
 * The built-in point formulas, the scheduler that packs a formula into levels that may run in
 * parallel, and their evaluation on {@code BigInteger}.
 */
package dev.trefoil.schedule;
