/** The sealed part of a home folder: inbox, outbox and receipts. */
package dev.trefoil.messaging.mailbox;
