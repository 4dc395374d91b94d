"""Growth by preferential attachment, which three of the models share."""
