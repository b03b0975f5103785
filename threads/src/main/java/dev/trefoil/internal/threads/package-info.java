/** Threads that stay alive between levels, and the pool behind batches. */
package dev.trefoil.internal.threads;
