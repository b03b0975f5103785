/** {@code trefoil lab}: what its commands share. Each study's commands are in a sub-package. */
package dev.trefoil.cli.lab;
