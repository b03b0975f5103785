/**
 * The schemes on any engine, with every value on show. Its keys are throwaway keys, a type apart
 * from real ones, because the {@code BigInteger} engines leak timing and ElGamal is malleable.
 */
package dev.trefoil.study;
