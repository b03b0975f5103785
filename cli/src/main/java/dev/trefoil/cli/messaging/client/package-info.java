/** The commands that connect to a server. */
package dev.trefoil.cli.messaging.client;
