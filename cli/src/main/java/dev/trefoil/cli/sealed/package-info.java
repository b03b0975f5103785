/** The commands for files in the age format. */
package dev.trefoil.cli.sealed;
