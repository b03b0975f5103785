/** Point operations and protocols on each of the four engines. */
package dev.trefoil.jmh.engines;
