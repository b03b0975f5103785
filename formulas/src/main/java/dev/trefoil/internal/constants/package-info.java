/** The named curves as data, and the number theory that prepares their constants. */
package dev.trefoil.internal.constants;
