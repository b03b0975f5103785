/** What users type and choose in the workbench, and how its numbers are shown to them. */
package dev.trefoil.lab.workbench.values;
