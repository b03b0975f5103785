/** What surrounds every tab: the frame, menus, dialogs, settings and background work. */
package dev.trefoil.gui.shell;
