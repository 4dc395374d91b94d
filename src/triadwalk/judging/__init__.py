"""Whether the papers hold: a verdict on each published number and claim."""
