"""Five questions that the papers leave open. Each has a simulation, a summary and an answer."""
