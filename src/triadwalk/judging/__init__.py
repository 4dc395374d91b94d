"""Whether the papers hold (verdicts, claims), and whether our numbers moved (baseline)."""
