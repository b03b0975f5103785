/** The commands on keys, signatures and sealed files. */
package dev.trefoil.cli.keys;
