/** Splits many independent operations into blocks, and the blocks across cores. */
package dev.trefoil.blocks;
