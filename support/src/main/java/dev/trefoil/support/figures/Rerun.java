package dev.trefoil.support.figures;

import java.util.List;

/**
 * What a paper's quick experiment found.
 *
 * @param method how it was measured, and where that differs from the paper
 */
public record Rerun(List<Exhibit> exhibits, List<Claim> claims, String method) {}
