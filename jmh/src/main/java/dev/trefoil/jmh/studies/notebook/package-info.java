/** What a study implements, measures with and writes to. */
package dev.trefoil.jmh.studies.notebook;
