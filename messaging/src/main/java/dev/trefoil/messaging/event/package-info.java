/** What a client or a server tells its window or its log. */
package dev.trefoil.messaging.event;
