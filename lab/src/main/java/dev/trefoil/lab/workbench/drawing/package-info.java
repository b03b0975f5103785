/** Pictures as data, which a window paints and {@code Svg} writes. */
package dev.trefoil.lab.workbench.drawing;
