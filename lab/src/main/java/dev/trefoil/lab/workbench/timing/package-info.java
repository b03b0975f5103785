/** The race of the engines on one multiplication. */
package dev.trefoil.lab.workbench.timing;
