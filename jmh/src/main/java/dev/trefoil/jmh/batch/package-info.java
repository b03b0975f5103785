/** {@code trefoil bench batch}: what sharing inversions, SIMD lanes and a second core each buy. */
package dev.trefoil.jmh.batch;
