/** The little of ASN.1's Distinguished Encoding Rules (X.690) that keys and signatures need. */
package dev.trefoil.der;
