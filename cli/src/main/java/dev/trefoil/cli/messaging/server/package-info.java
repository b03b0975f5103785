/** The commands that run a server and invite people to it. */
package dev.trefoil.cli.messaging.server;
