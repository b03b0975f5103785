/** Writing files so that a crash or a full disk leaves them whole or absent. */
package dev.trefoil.messaging.disk;
