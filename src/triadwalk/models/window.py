"""Where the wandering model's small worlds lie, in mixing times of the input graph."""

# A uniform input's window is centred here, and has surely closed by here.
CENTRE, CLOSED = 1.4, 3
# An input with hubs has its window early, and it is well open by here.
EARLY = 1 / 3


def predicted_length(mixing_time: int) -> int:
    return max(1, round(CENTRE * mixing_time))
