/** Moving one message from an outbox to an inbox, in either direction. */
package dev.trefoil.messaging.transfer;
