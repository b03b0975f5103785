/** What long work shares: progress, cancellation, all cores, and limits on input. */
package dev.trefoil.lab.work;
