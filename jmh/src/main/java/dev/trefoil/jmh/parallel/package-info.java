/**
 * {@code bench amdahl}: benchmarks of what threads cost and gain, and the report on Amdahl's law.
 */
package dev.trefoil.jmh.parallel;
