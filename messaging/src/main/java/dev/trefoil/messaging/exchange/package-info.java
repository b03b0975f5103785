/** What both ends do on an open channel: hand over an outbox, and take messages in. */
package dev.trefoil.messaging.exchange;
