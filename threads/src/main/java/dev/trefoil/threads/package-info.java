/** The choice of engine, with the two that spread one point operation over threads. */
package dev.trefoil.threads;
