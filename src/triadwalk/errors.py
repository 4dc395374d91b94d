"""The one exception that means "the input is at fault"."""


class TriadwalkError(ValueError):
    """A bad file, parameter or config. The command line prints it without a traceback."""
