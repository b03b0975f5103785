/** Ravikumar and Udhayakumar's study: curves over binary fields, and a signed envelope. */
package dev.trefoil.lab.ravikumar;
