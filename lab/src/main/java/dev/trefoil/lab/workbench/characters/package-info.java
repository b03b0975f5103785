/** The character table and single mask of Alkhatib and Aldalbahy's application, beside ours. */
package dev.trefoil.lab.workbench.characters;
