/** Two ways to run a few tasks side by side: on new threads, or on threads that stay alive. */
package dev.trefoil.crew;
