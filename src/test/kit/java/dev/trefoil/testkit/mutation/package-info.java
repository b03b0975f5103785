/** Judges a run of PIT against the reasons listed in {@code src/test/mutation/reasons.txt}. */
package dev.trefoil.testkit.mutation;
