/** The workbench's pages. They show the models in {@code dev.trefoil.lab.workbench}. */
package dev.trefoil.gui.workbench;
