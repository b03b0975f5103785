/** The commands of the client and the server, with and without windows. */
package dev.trefoil.cli.messaging;
