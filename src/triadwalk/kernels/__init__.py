"""Support for compiled code: compilation, random numbers, threads, memory and checks."""
