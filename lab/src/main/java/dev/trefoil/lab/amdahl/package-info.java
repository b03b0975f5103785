/** Amdahl's law for point formulas, and a model that adds what threads cost. */
package dev.trefoil.lab.amdahl;
