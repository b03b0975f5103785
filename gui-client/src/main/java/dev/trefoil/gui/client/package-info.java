/** The client's window. */
package dev.trefoil.gui.client;
