/** Shows the steps of a study exchange. */
package dev.trefoil.gui.steps;
