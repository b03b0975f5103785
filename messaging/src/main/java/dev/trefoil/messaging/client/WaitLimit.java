package dev.trefoil.messaging.client;

import java.time.Duration;

/**
 * How long a delivery goes on without success. A transfer that is moving is never cut.
 *
 * @param total for all attempts, the pauses between them, and the wait for another sender
 * @param least what each attempt gets even so, since no server answers in no time
 */
public record WaitLimit(Duration total, Duration least) {}
