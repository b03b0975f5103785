/** The work behind the Messages tab. Nothing here knows Swing, and calls may block. */
package dev.trefoil.gui.messages.service;
