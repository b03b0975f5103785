/** Discrete logarithms on a curve: Pollard's rho within Pohlig and Hellman's reduction. */
package dev.trefoil.lab.logarithm;
