/** The list of the lab's commands. Each study's are in a sub-package. */
package dev.trefoil.cli.lab;
