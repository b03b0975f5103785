/** What a sender and a receiver sign about a message. */
package dev.trefoil.messaging.message;
