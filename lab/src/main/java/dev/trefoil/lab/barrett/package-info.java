/** Maimuţ and Matei's moduli of special form, and four ways to reduce a product by them. */
package dev.trefoil.lab.barrett;
