/** Judges a run of PIT against the reasons listed in {@code mutation/reasons.txt}. */
package dev.trefoil.testkit.mutation;
