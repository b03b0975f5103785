/** The kinds of stanza, each of which encrypts a file key to one kind of public key. */
package dev.trefoil.sealed.wrap;
