/**
 * The records that travel and are stored: their encoding, the identities that sign them, and
 * manifests and receipts.
 */
package dev.trefoil.messaging.records;
