/**
 * How the world writes curves and keys down: DER, SEC 1, PKCS#8, X.509 and the JDK's parameter
 * class.
 */
package dev.trefoil.internal.encoding;
