"""The two papers reproduced and judged, and the studies that go past them."""
