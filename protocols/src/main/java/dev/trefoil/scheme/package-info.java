/**
 * Each scheme, written once against {@link dev.trefoil.group.Group}. The API for real keys passes
 * the tuned group, and study mode passes a group on any engine.
 */
package dev.trefoil.scheme;
