/** Text as editors and shells save it. */
package dev.trefoil.text;
