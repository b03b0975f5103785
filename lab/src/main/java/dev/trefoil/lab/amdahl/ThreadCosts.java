package dev.trefoil.lab.amdahl;

/**
 * What threads cost when they compute nothing.
 *
 * @param start what each new thread adds to a level
 * @param join what a level of new threads takes besides: waiting for the last one to run and end
 * @param handOver passing a number to a spinning worker and getting one back
 */
public record ThreadCosts(double start, double join, double handOver) {}
