/** Frames over TLS between two identities, the two halves of a transfer, and its events. */
package dev.trefoil.messaging.transfer;
