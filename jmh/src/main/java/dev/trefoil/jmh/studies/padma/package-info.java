/** The binary method against repeated addition, in the cases of Padma and others. */
package dev.trefoil.jmh.studies.padma;
