/**
 * Encrypting and decrypting local files, with progress and cancelling, for commands and windows.
 */
package dev.trefoil.sealed.files;
