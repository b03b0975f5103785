/** What the lab's commands share: tables, CSV, progress and Ctrl-C. */
package dev.trefoil.cli.lab.base;
