/** The command that starts the benchmarks. */
package dev.trefoil.cli.bench;
