/** The commands for key files, signatures and shared secrets. */
package dev.trefoil.cli.keys;
