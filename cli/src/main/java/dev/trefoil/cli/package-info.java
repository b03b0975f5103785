/** The {@code trefoil} command: the list of its commands, each of which is in a sub-package. */
package dev.trefoil.cli;
