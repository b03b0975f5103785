/** What every benchmark command shares: options, JMH, new JVMs, progress and results. */
package dev.trefoil.jmh.harness;
