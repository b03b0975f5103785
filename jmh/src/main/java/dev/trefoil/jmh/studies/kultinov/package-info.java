/** Kultinov, Liu and Wang's Tables 3 to 7, beside our own integers. */
package dev.trefoil.jmh.studies.kultinov;
