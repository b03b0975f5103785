/** Finds, makes and unlocks the home that a command works on. */
package dev.trefoil.cli.messaging.home;
