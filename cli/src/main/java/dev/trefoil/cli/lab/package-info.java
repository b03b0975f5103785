/** The commands of {@code trefoil lab}. */
package dev.trefoil.cli.lab;
