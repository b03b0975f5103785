/** The command that multiplies a point on any engine. */
package dev.trefoil.cli.multiply;
