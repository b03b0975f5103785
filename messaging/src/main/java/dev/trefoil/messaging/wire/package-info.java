/** The one record format that frames, signed statements and stored files share. */
package dev.trefoil.messaging.wire;
