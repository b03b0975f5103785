/**
 * What the applications share: progress, cancellation, files that users name, and words for sizes,
 * times and failures.
 */
package dev.trefoil.support;
