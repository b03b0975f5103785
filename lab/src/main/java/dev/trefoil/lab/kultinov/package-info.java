/** The experiments of Kultinov, Liu and Wang, on {@link dev.trefoil.lab.integers}. */
package dev.trefoil.lab.kultinov;
