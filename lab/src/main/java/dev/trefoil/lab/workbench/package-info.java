/**
 * The models behind the workbench's pages on curves, digits, characters and the race. They use no
 * window.
 */
package dev.trefoil.lab.workbench;
