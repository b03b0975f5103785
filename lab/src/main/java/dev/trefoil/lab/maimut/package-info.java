/**
 * Maimuţ and Matei's study: Barrett's reduction for special moduli, and a network that narrows
 * Schoof's search.
 */
package dev.trefoil.lab.maimut;
