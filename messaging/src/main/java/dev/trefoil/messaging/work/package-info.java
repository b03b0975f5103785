/** What all long work shares: progress, cancellation, background threads and words for failures. */
package dev.trefoil.messaging.work;
