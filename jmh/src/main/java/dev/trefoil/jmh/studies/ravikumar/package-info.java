/** Ravikumar and Udhayakumar's binary fields, word sizes, factoring and logarithms. */
package dev.trefoil.jmh.studies.ravikumar;
