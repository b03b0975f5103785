/** The engines that spread one point operation over threads, and the crews that they run on. */
package dev.trefoil.threads;
