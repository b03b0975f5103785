/** Real keys: immutable, validated when made, and used only by the tuned engine. */
package dev.trefoil.keys;
