/** The Messages tab of both windows: inbox, outbox and receipts in one list, and the composer. */
package dev.trefoil.gui.messages;
