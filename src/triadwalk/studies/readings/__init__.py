"""Which reading of each paper did its authors run?"""
