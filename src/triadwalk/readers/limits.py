"""How large an input may be. Past a limit, the file is refused before memory is spent on it."""

MAX_BYTES = 4 << 30
# A compressed file may always unpack to the first size, and beyond it by at most the ratio.
ALWAYS_UNPACKED = 256 << 20
MAX_RATIO = 100
MAX_LAYERS = 3
MAX_MEMBERS = 10_000
MAX_VERTICES = 100_000_000
MAX_CELLS = 50_000_000
