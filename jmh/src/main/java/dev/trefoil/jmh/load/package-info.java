/**
 * {@code bench load} and {@code bench sealed}: whole commands on large files and with many clients.
 */
package dev.trefoil.jmh.load;
