/** How studies and benchmarks give their results: tables, and figures with their errors. */
package dev.trefoil.lab.table;
