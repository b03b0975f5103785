/** The time that it takes to make a curve of one's own, and to audit one. */
package dev.trefoil.jmh.studies.curves;
