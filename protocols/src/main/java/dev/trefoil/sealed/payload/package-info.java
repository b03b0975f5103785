/** The payload of an age file: authenticated chunks, worked on by one thread or several. */
package dev.trefoil.sealed.payload;
