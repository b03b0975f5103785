/** The commands for Kultinov, Liu and Wang's study of big integers. */
package dev.trefoil.cli.lab.kultinov;
