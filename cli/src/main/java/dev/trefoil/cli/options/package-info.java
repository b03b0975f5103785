/** Options and kinds of value that several commands share. */
package dev.trefoil.cli.options;
