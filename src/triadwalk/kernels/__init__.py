"""What compiled code rests on: compilation, random numbers, threads, memory and checks."""
