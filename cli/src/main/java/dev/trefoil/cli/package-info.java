/** The {@code trefoil} command: the list of its commands, and the two that belong to no group. */
package dev.trefoil.cli;
