package dev.trefoil.lab.arithmetic;

/**
 * A point in some projection. Z is 0 at infinity.
 *
 * @param <E> the type of a field element
 */
public record Coordinates<E>(E x, E y, E z) {}
