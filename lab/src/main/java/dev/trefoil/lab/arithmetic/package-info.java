/** Runs the core's formulas, methods and protocols over any study's field arithmetic. */
package dev.trefoil.lab.arithmetic;
