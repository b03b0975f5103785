/** {@code trefoil bench amdahl}: what to measure, and the report that is drawn from it. */
package dev.trefoil.jmh.amdahl;
