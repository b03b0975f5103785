/**
 * Factoring by Lenstra's method, and discrete logarithms by Pollard's rho and by Pohlig and
 * Hellman.
 */
package dev.trefoil.lab.attacks;
