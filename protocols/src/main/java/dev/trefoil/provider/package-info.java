/** The JCA provider. Its classes only adapt the schemes and keys, and hold no arithmetic. */
package dev.trefoil.provider;
