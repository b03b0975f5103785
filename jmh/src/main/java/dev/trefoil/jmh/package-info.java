/**
 * What {@code trefoil bench} runs. A benchmark's package is part of its released name, so small
 * packages stay apart.
 */
package dev.trefoil.jmh;
