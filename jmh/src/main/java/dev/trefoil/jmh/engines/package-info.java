/** Point operations and protocols on each engine. */
package dev.trefoil.jmh.engines;
