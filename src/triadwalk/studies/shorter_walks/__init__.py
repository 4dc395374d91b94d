"""Does another input graph shorten the walks?"""
