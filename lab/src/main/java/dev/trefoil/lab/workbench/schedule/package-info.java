/** A schedule at work: its levels and data flow, its values, and the threads that ran it. */
package dev.trefoil.lab.workbench.schedule;
