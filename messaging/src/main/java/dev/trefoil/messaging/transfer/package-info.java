/** Frames over TLS between two identities, and the two halves of a transfer. */
package dev.trefoil.messaging.transfer;
