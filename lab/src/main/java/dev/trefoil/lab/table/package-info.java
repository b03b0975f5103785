/** The table in which studies and benchmarks give their results. */
package dev.trefoil.lab.table;
