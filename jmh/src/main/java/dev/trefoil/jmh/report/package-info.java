/**
 * One self-contained HTML page with charts. The charts are inline SVG, which needs no script in the
 * browser and, unlike a Java2D chart library, no fonts on a headless machine.
 */
package dev.trefoil.jmh.report;
