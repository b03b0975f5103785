/** The Tools tab of both windows: signs, verifies, encrypts and decrypts local files. */
package dev.trefoil.gui.tools;
