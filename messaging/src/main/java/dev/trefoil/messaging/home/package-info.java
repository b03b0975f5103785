/** The part of a home folder that needs no password: peers, invitations and status. */
package dev.trefoil.messaging.home;
