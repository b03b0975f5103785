/** Maimuţ and Matei's neural network, which guesses a curve's order from p, a and b. */
package dev.trefoil.lab.network;
