/** The command for the study of Padma and others. */
package dev.trefoil.cli.lab.padma;
