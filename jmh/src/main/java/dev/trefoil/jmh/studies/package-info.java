/** {@code trefoil bench studies}. Each paper's benchmarks and tables are in a sub-package. */
package dev.trefoil.jmh.studies;
