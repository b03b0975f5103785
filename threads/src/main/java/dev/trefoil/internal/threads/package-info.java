/**
 * The paper's new thread for each step, workers that stay alive between levels, and the pool behind
 * batches.
 */
package dev.trefoil.internal.threads;
