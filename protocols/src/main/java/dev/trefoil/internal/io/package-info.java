/**
 * Bytes, text and files: wiping and comparing, reading what editors save, and writing a file whole
 * or not at all.
 */
package dev.trefoil.internal.io;
