/**
 * What joins a study engine to the rest of the library. It stands apart so that the code for real
 * keys depends on no engine.
 */
package dev.trefoil.internal.engines;
