/** Engines: interchangeable ways to compute on a curve, which agree bit for bit. */
package dev.trefoil.engine;
