/**
 * The age format: its header and armour, the stanzas that wrap a file's key, and the payload's
 * chunks.
 */
package dev.trefoil.internal.age;
