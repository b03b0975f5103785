/** Shows messages, receipts and studies as lines, tables and JSON. */
package dev.trefoil.cli.messaging.report;
