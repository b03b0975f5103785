/** Maimuţ and Matei's experiments, and the time that it takes to make a curve. */
package dev.trefoil.jmh.studies.maimut;
