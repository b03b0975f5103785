/** Writes the parts of the archive that come from the commands' own definitions. */
package dev.trefoil.dist;
