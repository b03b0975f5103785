/** What every benchmark command shares: running JMH, progress, results, tables and the machine. */
package dev.trefoil.jmh.harness;
