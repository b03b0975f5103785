/** Formulas as data: a short list of field operations, read from lines of text. */
package dev.trefoil.notation;
