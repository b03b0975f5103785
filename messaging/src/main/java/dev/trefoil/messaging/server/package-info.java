/** The headless server: it accepts connections, authorises each request, and enforces limits. */
package dev.trefoil.messaging.server;
