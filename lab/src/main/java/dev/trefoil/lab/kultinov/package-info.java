/**
 * Kultinov, Liu and Wang's study: integers of our own in three representations, and curves on them.
 */
package dev.trefoil.lab.kultinov;
