/**
 * What {@code trefoil bench} runs, and {@code bench studies}, which gathers the papers' packages. A
 * benchmark's package is part of its released name, so small packages stay apart.
 */
package dev.trefoil.jmh;
