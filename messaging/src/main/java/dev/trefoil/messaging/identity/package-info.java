/** Who a side is: its two keys, its fingerprint, and the records that it signs. */
package dev.trefoil.messaging.identity;
