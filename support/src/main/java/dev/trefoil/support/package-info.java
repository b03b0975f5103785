/**
 * What the applications share: progress, cancellation, threads, files that users name, and words
 * for sizes, times and failures.
 */
package dev.trefoil.support;
