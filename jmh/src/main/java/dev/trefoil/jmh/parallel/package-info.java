/** The benchmarks behind Amdahl's report: steps, operand sizes, thread costs and coarser grains. */
package dev.trefoil.jmh.parallel;
