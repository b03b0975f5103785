/** Moves messages to and from a peer, and tells what happened. */
package dev.trefoil.messaging.exchange;
