/** Quick measurements for the workbench, among them the race of the engines. */
package dev.trefoil.lab.workbench.timing;
