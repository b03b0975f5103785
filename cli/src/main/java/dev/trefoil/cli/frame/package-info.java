/**
 * What every command runs in: the standard streams, output files, progress, errors and exit codes.
 */
package dev.trefoil.cli.frame;
