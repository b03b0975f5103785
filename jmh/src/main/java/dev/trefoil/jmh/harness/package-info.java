/** What every benchmark command uses: running JMH, storing results, and writing reports. */
package dev.trefoil.jmh.harness;
