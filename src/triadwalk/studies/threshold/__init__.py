"""How many edges does a threshold on confluence give?"""
