/**
 * What the commands and the windows share, so that both read the same files and use the same words.
 */
package dev.trefoil.messaging.frontend;
