/** What every command stands on: streams, errors, exit codes, progress and shared options. */
package dev.trefoil.cli.frame;
