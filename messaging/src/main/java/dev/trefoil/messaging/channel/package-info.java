/** Frames over TLS 1.3, with both sides tied to their identities. */
package dev.trefoil.messaging.channel;
