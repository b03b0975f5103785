/** Audits a curve's parameters, and says "unknown" where it cannot tell. */
package dev.trefoil.lab.audit;
