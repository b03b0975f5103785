/** Opens the windows. No other part of the command knows AWT or Swing. */
package dev.trefoil.cli.windows;
