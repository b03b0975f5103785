/** One side's folder: its files and locks, its peers and its invitations. */
package dev.trefoil.messaging.home;
