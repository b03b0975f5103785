/** What long work shares: progress, cancellation, all cores, a stopwatch and limits on input. */
package dev.trefoil.lab.work;
