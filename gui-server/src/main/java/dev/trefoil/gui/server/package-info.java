/** The server's window. */
package dev.trefoil.gui.server;
