"""Network files in, graphs out."""
