"""Double edge swaps: at random for rewiring, and steered towards targets for the look-alike."""
