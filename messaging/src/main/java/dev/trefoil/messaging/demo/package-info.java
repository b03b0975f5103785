/** A server and a client, paired, in a temporary folder. */
package dev.trefoil.messaging.demo;
