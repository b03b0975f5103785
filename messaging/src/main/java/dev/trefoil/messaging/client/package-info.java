/** The headless client. */
package dev.trefoil.messaging.client;
