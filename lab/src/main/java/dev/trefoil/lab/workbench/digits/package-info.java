/** A scalar multiplication, recorded digit by digit. */
package dev.trefoil.lab.workbench.digits;
