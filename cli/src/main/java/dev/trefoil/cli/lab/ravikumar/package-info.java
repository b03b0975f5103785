/** The commands for Ravikumar and Udhayakumar's study: binary fields, factoring and logarithms. */
package dev.trefoil.cli.lab.ravikumar;
