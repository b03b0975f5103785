/**
 * The Messages tab of both windows: inbox, outbox and receipts in one list, and the composer.
 *
 * <p>A message goes from the {@code Composer} to the {@code MessageService}, which seals it into
 * the outbox and tells its {@code Courier}. In the client that is the {@code Connection}, which
 * calls {@code Client.deliver}. Receipts and replies come back as events, to {@code
 * MessagesTab.hear}.
 */
package dev.trefoil.gui.messages;
