/**
 * Ravikumar and Udhayakumar's study: curves over binary fields, their cost in words of each size,
 * and a signed envelope.
 */
package dev.trefoil.lab.ravikumar;
