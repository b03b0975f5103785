/** The lab's commands that count, make and audit curves, with Maimuţ and Matei's experiments. */
package dev.trefoil.cli.lab.curves;
