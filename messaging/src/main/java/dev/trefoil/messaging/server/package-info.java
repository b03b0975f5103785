/** The headless server. */
package dev.trefoil.messaging.server;
