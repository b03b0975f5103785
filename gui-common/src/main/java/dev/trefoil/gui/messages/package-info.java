/** The Messages tab of both windows, and the headless service behind it. */
package dev.trefoil.gui.messages;
