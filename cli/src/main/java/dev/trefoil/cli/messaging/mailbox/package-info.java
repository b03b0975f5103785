/** The commands that show and change what either side holds, with no network. */
package dev.trefoil.cli.messaging.mailbox;
