/** The headless client: it pairs, delivers its outbox, and fetches replies. */
package dev.trefoil.messaging.client;
