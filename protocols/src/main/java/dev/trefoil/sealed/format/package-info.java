/** The syntax of age v1 (c2sp.org/age): the header, the armour and the text of keys. */
package dev.trefoil.sealed.format;
