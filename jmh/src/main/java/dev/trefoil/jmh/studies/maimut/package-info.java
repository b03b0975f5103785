/** Maimuţ and Matei's reductions, their network and Schoof's algorithm. */
package dev.trefoil.jmh.studies.maimut;
